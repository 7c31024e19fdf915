#include "quiz/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "course/store.hpp"
#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "quiz/asking.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int kUsualQuestionCount = 8;

// The katas that the learner has begun come first, since questions give away the idea of a kata.
std::vector<Topic> deck_for(const Workspace& workspace, const Arguments& arguments) {
  const Course course(workspace);
  const std::optional<std::string> name = arguments.text("KATA");
  const Kata* only = name ? &workspace.kata(*name) : nullptr;
  std::vector<Topic> begun;
  std::vector<Topic> ahead;
  for (const Kata& kata : workspace.katas) {
    if (only != nullptr && only != &kata) continue;
    std::vector<Topic> topics = topics_of(kata);
    const auto drills = std::find_if(topics.begin(), topics.end(), [](auto& t) { return t.drill; });
    if (arguments.has("--drills")) {
      topics.erase(topics.begin(), drills);
    } else if (drills != topics.begin()) {
      std::rotate(topics.begin() + 1, drills, topics.end());  // So that a short quiz has one too.
    }
    std::vector<Topic>& part = course.stage(kata) == Stage::not_started ? ahead : begun;
    part.insert(part.end(), topics.begin(), topics.end());
  }
  begun.insert(begun.end(), ahead.begin(), ahead.end());
  if (begun.empty()) {
    throw UsageError(fmt::format("there are no {} for {}; try: {} quiz",
                                 arguments.has("--drills") ? "drills" : "questions",
                                 name.value_or("these katas"), command_name()));
  }
  return begun;
}

std::optional<Rating> ask_under_a_heading(const Topic& topic, const std::string& place,
                                          std::mt19937& random) {
  const std::string heading = printable(fmt::format("{} ({})", place, topic.kata->name));
  show("\n" + Terminal::standard_output().paint(Colour::cyan, heading) + "\n");
  return ask_topic(topic, random);
}

void ask_all(const Workspace& workspace, const std::vector<Topic>& topics, std::mt19937& random) {
  show(paragraph(counted(std::ssize(topics), "question") + ". Type q to stop; nothing is lost."));
  std::map<Rating, int> tally;
  std::vector<Topic> missed;
  std::size_t answered = 0;
  for (const Topic& topic : topics) {
    const std::optional<Rating> rating = ask_under_a_heading(
        topic, fmt::format("Question {} of {}", answered + 1, topics.size()), random);
    if (!rating) break;
    update_progress(workspace, [&](Progress& progress) { schedule(progress, topic, *rating); });
    ++answered;
    ++tally[*rating];
    if (rating == Rating::missed) missed.push_back(topic);
  }
  // A second try while the answer is fresh. It still comes back tomorrow.
  for (const Topic& topic : missed) {
    if (answered < topics.size() || !ask_under_a_heading(topic, "Once more", random)) break;
  }
  show(fmt::format("\n{} known, {} partly, {} missed.\n", tally[Rating::knew],
                   tally[Rating::partly], tally[Rating::missed]));
}

void show_outlook(const std::vector<Topic>& deck, const Cards& cards, const std::string& again) {
  const int day = today();
  if (const auto left = in_order_of_need(deck, cards, day, false); !left.empty()) {
    return show_next({{again, counted(std::ssize(left), "more question") + " due or new"}});
  }
  const int wait = cards.at(in_order_of_need(deck, cards, day, true).front().id).due_day - day;
  show(fmt::format("Nothing more is due today. The next question returns {}.\n",
                   wait == 1 ? "tomorrow" : "in " + counted(wait, "day")));
  show_next({{again + " --all", "practise ahead"}, {"interview", "a timed mock interview"}});
}

int run_quiz(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const std::vector<Topic> deck = deck_for(workspace, arguments);
  const auto count = arguments.number("--count", 1, 1000).value_or(kUsualQuestionCount);
  std::mt19937 random(arguments.number("--seed", 0, std::numeric_limits<std::uint32_t>::max())
                          .value_or(std::random_device{}()));

  // A drill is new each time, so one that is asked for by name need not be due.
  const bool ahead = arguments.has("--all") || arguments.has("--drills");
  std::vector<Topic> topics =
      in_order_of_need(deck, load_progress(workspace).cards, today(), ahead);
  for (std::size_t i = 0; arguments.has("--drills") && std::ssize(topics) < count; ++i) {
    topics.push_back(topics[i]);
  }
  if (std::ssize(topics) > count) topics.resize(count);
  if (!topics.empty()) ask_all(workspace, topics, random);
  show_outlook(deck, load_progress(workspace).cards,
               arguments.has("KATA") ? "quiz " + deck.front().kata->name : "quiz");
  return kPassed;
}

}  // namespace

Command quiz_command() {
  return {.name = "quiz",
          .summary = "Answer an interviewer's questions; missed ones come back sooner",
          .parameters = {{"KATA", "Ask about this kata only"},
                         {"--count", "How many questions (default: 8)", "N"},
                         {"--all", "Also ask questions that are not due yet"},
                         {"--drills", "Ask only generated questions, which are marked for you"},
                         {"--seed", "Generate the same drills again", "N"}},
          .examples = {"quiz", "quiz bitmask --drills"},
          .run = run_quiz};
}

}  // namespace kata
