#include "quiz/deck.hpp"

#include <algorithm>
#include <utility>

namespace kata {

std::vector<Topic> topics_of(const Kata& kata) {
  std::vector<Topic> topics;
  topics.reserve(kata.questions.size());
  for (const Question& question : kata.questions) {
    topics.push_back({.id = kata.name + "/" + question.id, .kata = &kata, .question = &question});
  }
  for (const DrillKind& drill : all_drills()) {
    if (drill.kata != kata.name) continue;
    topics.push_back(
        {.id = kata.name + "/" + std::string(drill.id), .kata = &kata, .drill = &drill});
  }
  return topics;
}

std::optional<Topic> find_topic(const Workspace& workspace, const std::string& id) {
  for (const Kata& kata : workspace.katas) {
    for (const Topic& topic : topics_of(kata)) {
      if (topic.id == id) return topic;
    }
  }
  return std::nullopt;
}

std::vector<Topic> in_order_of_need(std::vector<Topic> deck, const Cards& cards, int day,
                                    bool ahead) {
  enum class Group { due, unseen, resting };
  const auto rank = [&](const Topic& topic) {
    const auto found = cards.find(topic.id);
    if (found == cards.end()) return std::pair(Group::unseen, 0);
    const Card& card = found->second;
    return card.due_day <= day ? std::pair(Group::due, card.interval_days)
                               : std::pair(Group::resting, card.due_day);
  };
  std::erase_if(deck, [&](auto& topic) { return !ahead && rank(topic).first == Group::resting; });
  std::stable_sort(deck.begin(), deck.end(),
                   [&](auto& first, auto& second) { return rank(first) < rank(second); });
  return deck;
}

}  // namespace kata
