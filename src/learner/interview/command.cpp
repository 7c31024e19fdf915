#include "interview/command.hpp"

#include <fmt/format.h>

#include <array>

#include "course/solutions.hpp"
#include "course/store.hpp"
#include "files/errors.hpp"
#include "interview/coding.hpp"
#include "interview/debrief.hpp"
#include "interview/interviewer.hpp"
#include "practice/advice.hpp"
#include "quiz/asking.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

void announce(const std::string& text) {
  show("\n" + Terminal::standard_output().paint(Colour::cyan, printable(text)) + "\n");
}

Interviewer interviewer_of(const Sitting& sitting) {
  return {sitting.workspace(), sitting.record(), load_progress(sitting.workspace()).cards};
}

const char* heading_of(Question::Step step) {
  constexpr std::array kHeadings{"Cross-question", "Clarify",        "Your approach",
                                 "Dry run",        "Time and space", "Follow-up"};
  return kHeadings.at(static_cast<std::size_t>(step));
}

// As measured. Where the run does not show it, such as after a crash, the learner says.
std::optional<Technique> technique_used(const Report& report) {
  Technique technique = report.technique.value_or(Technique{.recursive = true});
  if (technique.search != Search::unclear) return technique;
  show("\n" + paragraph("The run does not show how your code finds a safe square. Which was it?") +
       "  1  scanning the queens or the board\n  2  sets or flag arrays\n"
       "  3  bitmasks, visiting free squares only\n");
  while (technique.search == Search::unclear) {
    const std::optional<std::string> typed = ask("1, 2 or 3 >");
    if (!typed || typed == "q") return std::nullopt;
    if (typed == "1") technique.search = Search::scan;
    if (typed == "2") technique.search = Search::sets;
    if (typed == "3") technique.search = Search::bitmask;
  }
  return technique;
}

// Takes in the file, and plans the rest of the round. False if the learner pauses.
bool finish_coding(Sitting& sitting) {
  const std::optional<Report> report = code_against_the_clock(sitting);
  if (!report) return false;
  const Workspace& workspace = sitting.workspace();
  const Kata& kata = sitting.kata();
  Round& round = sitting.round();
  const bool has_code = report->verdict != Verdict::not_started;
  // A follow-up such as counting is a subject of its own, whatever search it uses.
  std::vector<const Kata*> subjects{&kata};
  Technique used{.search = Search::none};
  if (has_code && kata.entry->has_the_approaches) {
    const std::optional<Technique> technique = technique_used(*report);
    if (!technique) return false;
    used = *technique;
    round.approach = used.search == Search::none ? "no search" : name_of(used.search);
    if (used.symmetry) round.approach += " with the mirror saving";
    if (auto katas = katas_teaching(workspace, used); !katas.empty()) subjects = katas;
  }
  round.to_practise = sitting.is_first_round() ? subjects.front()->name : kata.name;
  Interviewer interviewer = interviewer_of(sitting);
  round.questions = interviewer.after_the_code(subjects, has_code);
  const Kata* next = interviewer.follow_up(used);
  if (next != nullptr && report->verdict == Verdict::passed) round.follow_up = next->name;
  round.verdict = name_of(report->verdict);
  sitting.save();
  return true;
}

// False if the learner pauses.
bool ask_what_is_planned(Sitting& sitting) {
  Interview& record = sitting.record();
  Round& round = sitting.round();
  if (!round.questions.empty() && !round.verdict.empty()) {
    show("\n" +
         paragraph(fmt::format("{}The clock is stopped for some questions; q pauses.",
                               round.approach.empty() ? "" : "You used " + round.approach + ". ")));
  }
  while (!round.questions.empty()) {
    std::optional<Rating> rating;
    const std::optional<Topic> topic = find_topic(sitting.workspace(), round.questions.front());
    if (topic) {
      announce(heading_of(topic->step()));
      std::mt19937 random(record.seed + record.asked.size());
      rating = ask_topic(*topic, random);
      if (!rating) return false;
      record.asked.push_back(topic->id);
      if (rating != Rating::knew) record.missed.push_back(topic->id);
    }
    round.questions.erase(round.questions.begin());
    update_progress(sitting.workspace(), [&](Progress& progress) {
      if (topic) schedule(progress, *topic, *rating);
      progress.interview = record;
    });
  }
  return true;
}

// Whether another round has begun; nothing if the learner pauses.
std::optional<bool> offer_follow_up(Sitting& sitting) {
  const std::string name = sitting.round().follow_up;
  const Kata* next = name.empty() ? nullptr : sitting.workspace().find(name);
  if (next == nullptr) return false;
  announce("Follow-up, to code");
  show(paragraph(next->summary + "."));
  if (sitting.seconds_left() < 1) {
    show("No time is left, so take it home.\n");
    return false;
  }
  const std::optional<bool> accepted = confirm(
      fmt::format("Take it on, with {} left?", minutes_and_seconds(sitting.seconds_left())), true);
  if (accepted == true) {
    const bool carries_over = builds_on(*next, sitting.kata()) && fs::exists(sitting.file());
    sitting.add_round(*next, carries_over ? read_file(sitting.file()) : "");
    if (carries_over) show("Your code so far is copied into the next round's file.\n");
  }
  return accepted;
}

// False if the learner pauses.
bool hold_rounds(Sitting& sitting) {
  while (true) {
    if (sitting.round().verdict.empty()) {
      if (!ask_what_is_planned(sitting)) return false;
      announce(fmt::format("Round {}", sitting.record().rounds.size()));
      if (!finish_coding(sitting)) return false;
    }
    if (!ask_what_is_planned(sitting)) return false;
    const std::optional<bool> goes_on = offer_follow_up(sitting);
    if (goes_on != true) return goes_on.has_value();
  }
}

void begin_or_resume(Sitting& sitting, const Arguments& arguments) {
  const auto minutes = arguments.number("--minutes", 1, 600);
  const Interview& record = sitting.record();
  const bool can_resume = !record.rounds.empty() && !arguments.has("--new") &&
                          sitting.workspace().find(record.rounds.back().kata) != nullptr;
  if (can_resume && minutes && *minutes * 60 != record.limit_seconds) {
    throw UsageError("an interview is under way; leave out --minutes to resume it, or add --new");
  }
  const std::optional<std::string> name = arguments.text("KATA");
  const Kata* chosen = name ? &sitting.workspace().kata(*name) : nullptr;
  if (chosen != nullptr) require_an_interview_problem(*chosen);
  if (can_resume && chosen != nullptr && chosen->name != record.rounds.front().kata)
    throw UsageError("an interview is under way; name no kata to resume it, or add --new");
  if (can_resume) {
    show(fmt::format("Resuming your interview, with {} left.\n",
                     minutes_and_seconds(sitting.seconds_left())));
    return;
  }
  const int limit = static_cast<int>(minutes.value_or(Interview::kUsualMinutes));
  const auto seed = arguments.number("--seed", 0, UINT32_MAX).value_or(std::random_device{}());
  sitting.begin(chosen != nullptr ? *chosen : problem_that_is_due(Course(sitting.workspace())),
                limit * 60, seed);
  sitting.round().questions = interviewer_of(sitting).before_the_code(sitting.kata());
  sitting.save();
  show(paragraph(fmt::format(
      "A mock interview. First we talk, off the clock; q pauses. Then you have {}, a blank file "
      "and no hints. Write a free function or a class Solution; the standard headers are included "
      "for you.",
      counted(limit, "minute"))));
}

int run_interview(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  Sitting sitting(workspace);
  begin_or_resume(sitting, arguments);
  if (!hold_rounds(sitting)) {
    show(fmt::format("Paused with {} left.\n", minutes_and_seconds(sitting.seconds_left())));
    show_next({{"interview", "carry on from here"}, {"interview --new", "or begin another"}});
    return kPassed;
  }
  write_file_atomically(sitting.folder() / "debrief.txt", debrief(sitting, Terminal{}));
  show(debrief(sitting, Terminal::standard_output()) + "\n" +
       printable("Your code and this debrief are in " + shown_path(sitting.folder())) + "\n");
  sitting.end();
  return kPassed;
}

}  // namespace

Command interview_command() {
  return {.name = "interview",
          .summary = "Sit a timed mock interview, or resume one",
          .parameters = {{"KATA", "The problem (default: the one that has waited longest)"},
                         {"--minutes", "The time for coding (default: 45)", "N"},
                         {"--new", "Begin another, even if one is under way"},
                         {"--seed", "Draw the same questions and follow-ups again", "N"}},
          .examples = {"interview", "interview subsets --new --minutes 20"},
          .run = run_interview};
}

}  // namespace kata
