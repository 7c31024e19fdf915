#include "interview/debrief.hpp"

#include <fmt/format.h>

#include <set>

#include "practice/advice.hpp"
#include "quiz/deck.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string bullet(const std::string& sentences) {
  return paragraph(sentences, "    ").replace(2, 1, "-");
}

std::string round_summary(const Round& round, int number) {
  return bullet(fmt::format("Round {}{}: {}{} in {}, with {} before handing in.", number,
                            number == 1 && !round.approach.empty() ? "" : " (" + round.kata + ")",
                            round.verdict,
                            round.approach.empty() ? "" : ", using " + round.approach + ",",
                            minutes_and_seconds(round.seconds), counted(round.checks, "check")));
}

std::vector<Step> what_to_practise(const Sitting& sitting, const std::vector<Topic>& missed) {
  const Course course(sitting.workspace());
  std::vector<Step> steps;
  std::set<std::string> named;
  const auto practise = [&](const std::string& name, const std::string& why) {
    const Kata* kata = sitting.workspace().find(name);
    if (name.empty() || kata == nullptr || !named.insert(name).second) return;
    const Stage stage = course.stage(*kata);
    const char* verb = stage == Stage::not_started ? "start "
                       : stage == Stage::passed    ? "reset "
                                                   : "watch ";
    steps.push_back({verb + name, why + (stage == Stage::passed ? ", afresh" : "")});
  };
  for (const Round& round : sitting.record().rounds) {
    if (round.verdict != name_of(Verdict::passed)) practise(round.to_practise, "finish it untimed");
    if (!round.mistakes.empty()) practise(round.to_practise, "write it without the slips");
  }
  practise(sitting.record().rounds.back().follow_up, "the follow-up");
  for (const Topic& topic : missed) {
    const std::string command = "quiz " + topic.kata->name;
    if (named.insert(command).second) steps.push_back({command, "what you missed returns there"});
  }
  if (steps.empty()) steps.push_back({"interview --minutes 20", "nothing to mend: try less time"});
  return steps;
}

}  // namespace

std::string debrief(const Sitting& sitting, const Terminal& terminal) {
  const Interview& record = sitting.record();
  const auto heading = [&](const std::string& text) {
    return "\n" + terminal.paint(Colour::bold, text) + "\n";
  };
  std::string text = heading("Debrief") +
                     fmt::format("Time: {} of {}\n",
                                 minutes_and_seconds(record.limit_seconds - sitting.seconds_left()),
                                 minutes_and_seconds(record.limit_seconds));
  std::string mistakes;
  for (int number = 1; const Round& round : record.rounds) {
    text += round_summary(round, number);
    for (const std::string& mistake : round.mistakes) {
      mistakes += bullet(fmt::format("Round {}, {}", number, mistake));
    }
    ++number;
  }
  text += heading("Mistakes") + (mistakes.empty() ? "  None was seen.\n" : mistakes);

  std::vector<Topic> missed;
  if (!record.asked.empty()) {
    text += heading(
        fmt::format("Questions: you knew {} of {}{}", record.asked.size() - record.missed.size(),
                    record.asked.size(),
                    record.missed.empty() ? "" : ". These you missed, or had only in part"));
  }
  for (const std::string& id : record.missed) {
    const std::optional<Topic> topic = find_topic(sitting.workspace(), id);
    if (!topic) continue;
    text += bullet(topic->drill != nullptr ? "The dry run." : topic->question->ask);
    missed.push_back(*topic);
  }
  return text + heading("What to practise") + to_text(what_to_practise(sitting, missed), terminal);
}

}  // namespace kata
