// The questions of a workspace, and which of them to ask today.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "course/progress.hpp"
#include "katas/workspace.hpp"
#include "quiz/drills.hpp"

namespace kata {

// Either a written question or a kind of drill.
struct Topic {
  std::string id;  // "KATA/QUESTION", the key of its Card.
  const Kata* kata = nullptr;
  const Question* question = nullptr;
  const DrillKind* drill = nullptr;

  Question::Step step() const {
    return drill != nullptr ? Question::Step::dry_run : question->step;
  }
};

using Cards = std::map<std::string, Card>;

// The written questions in the manifest's order, then the drills.
std::vector<Topic> topics_of(const Kata& kata);

// The one with this id, if the workspace still has it.
std::optional<Topic> find_topic(const Workspace& workspace, const std::string& id);

// Those that are due, the shakiest first; then those never asked, as they come in `deck`; then,
// only if `ahead`, the rest, the soonest due first.
std::vector<Topic> in_order_of_need(std::vector<Topic> deck, const Cards& cards, int day,
                                    bool ahead);

}  // namespace kata
