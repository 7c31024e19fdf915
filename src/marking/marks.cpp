#include "marking/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "submissions/source.hpp"
#include "support/errors.hpp"

namespace kata {
namespace {

double rounded(double score) { return std::round(100 * score) / 100; }

// The one for this kata, or else one for the whole submission, that sets `field`.
template <class Field>
const Override* deciding(const Mark& mark, const std::string& kata, Field Override::*field) {
  const Override* found = nullptr;
  for (const Override& one : mark.overrides) {
    if (one.*field && (one.kata == kata || (one.kata.empty() && found == nullptr))) found = &one;
  }
  return found;
}

// None if the download does not say.
std::optional<int> days_late(const Files& files, const LatePolicy& policy) {
  constexpr std::int64_t kDay = 24 * 60 * 60;
  std::optional<int> days;
  for (const File& file : files) {
    if (!file.submitted) continue;
    const std::int64_t seconds =
        file.submitted->seconds_after(policy.due) - 60 * policy.grace_minutes;
    days = std::max(days.value_or(0), static_cast<int>((seconds + kDay - 1) / kDay));
  }
  return days;
}

void apply_late_policy(Mark& mark, Answer& answer, const LatePolicy& policy,
                       std::vector<std::string>& looks) {
  const Files& files = answer.choice.files;
  if (const Override* decided = deciding(mark, answer.assigned->kata.name, &Override::days_late)) {
    answer.days_late = decided->days_late.value_or(0);
  } else if (const std::optional<int> days = days_late(files, policy)) {
    answer.days_late = *days;
  } else if (files[0].labelled_late.value_or(false)) {
    answer.days_late = 1;
    looks.emplace_back("Canvas marks it late but gives no time, so it counts as one day late.");
  } else if (!files[0].labelled_late && policy.has_times) {
    looks.emplace_back("The download has no time for it, so it counts as on time.");
  }
  const double percent = std::min(answer.days_late * policy.percent_per_day, policy.most_percent);
  if (!answer.score) return;
  answer.late_penalty = rounded(*answer.score * percent / 100);
  answer.score = rounded(*answer.score - answer.late_penalty);
}

void add_doubts(const Answer& answer, const Report& report, std::vector<std::string>& looks) {
  if (report.verdict == Verdict::grader_error) {
    const CheckResult* failure = report.first_failure();
    const std::string why = failure                ? failure->message
                            : report.notes.empty() ? ""
                                                   : report.notes[0];
    looks.push_back("The grader failed, so there is no score; run again. " + why);
  }
  if (report.technique && report.technique->search == Search::unclear) {
    looks.emplace_back("The technique is unclear, and is given the benefit of the doubt.");
  }
  for (const File& file : answer.choice.files) {
    const std::string words = sanitizer_evasion(source_of(file));
    if (words.empty()) continue;
    looks.push_back(fmt::format("{} tries to turn the sanitizers off ({}), which can hide a fault.",
                                file.path, words));
  }
}

// Returns what deserves a look.
std::vector<std::string> score_answer(Mark& mark, Answer& answer, const Rubric& rubric) {
  std::vector<std::string> looks;
  if (!answer.choice.cause.empty()) looks.push_back(answer.choice.cause);
  if (answer.report) {
    Report& report = *answer.report;
    report.max_score = answer.assigned->points;
    report.score = score_of(report, rubric.points);
    if (report.score && !rubric.partial_credit && report.verdict != Verdict::passed)
      report.score = 0;
    answer.score = report.score;
    add_doubts(answer, report, looks);
    if (rubric.late) apply_late_policy(mark, answer, *rubric.late, looks);
  } else if (answer.choice.outcome == Choice::Outcome::missing) {
    if (!mark.student.files.empty() || rubric.missing_scores_zero) answer.score = 0;
  }
  const Override* decided = deciding(mark, answer.assigned->kata.name, &Override::score);
  if (decided != nullptr && !decided->kata.empty()) {
    answer.score = decided->score;
    answer.late_penalty = 0;
    answer.overridden = true;
  }
  return decided != nullptr ? std::vector<std::string>{} : looks;
}

}  // namespace

bool Mark::has_grader_error() const {
  return !overridden && std::any_of(answers.begin(), answers.end(), [](const Answer& answer) {
    return answer.report && !answer.score;
  });
}

std::vector<Mark> choose_answers(std::vector<Student> students, const Rubric& rubric,
                                 const std::vector<Override>& overrides,
                                 const Workspace& workspace) {
  std::vector<Kata> assigned;
  assigned.reserve(rubric.katas.size());
  for (const AssignedKata& one : rubric.katas) assigned.push_back(one.kata);
  const Chooser chooser(workspace.katas, assigned);

  std::vector<Mark> marks;
  for (Student& student : students) {
    Mark& mark = marks.emplace_back(Mark{.student = std::move(student)});
    std::copy_if(overrides.begin(), overrides.end(), std::back_inserter(mark.overrides),
                 [&](const Override& one) { return one.student == mark.student.id; });
    for (const AssignedKata& one : rubric.katas) {
      const Override* decided = deciding(mark, one.kata.name, &Override::file);
      const std::string file = decided != nullptr ? decided->file.value_or("") : "";
      const std::optional<Choice> choice = decided != nullptr
                                               ? choice_of_file(mark.student, file)
                                               : chooser.choose(mark.student, one.kata);
      if (!choice) {
        throw UsageError(fmt::format("{}: {} has no file '{}', or has several; give its whole path",
                                     decided->place, mark.student.id, file));
      }
      mark.answers.push_back({&one, *choice});
    }
  }
  return marks;
}

void award(Mark& mark, const Rubric& rubric) {
  mark.looks = mark.student.looks;
  mark.score = 0;
  for (Answer& answer : mark.answers) {
    // What is wrong with the whole submission is said once.
    const bool about_one_kata = mark.answers.size() > 1 && !mark.student.files.empty();
    for (const std::string& look : score_answer(mark, answer, rubric)) {
      const std::string text = about_one_kata ? answer.assigned->kata.name + ": " + look : look;
      if (mark.looks.empty() || mark.looks.back() != text) mark.looks.push_back(text);
    }
    mark.score = mark.score && answer.score ? std::optional(rounded(*mark.score + *answer.score))
                                            : std::nullopt;
  }
  if (const Override* decided = deciding(mark, "", &Override::score)) {
    mark.score = decided->score;
    mark.overridden = true;
  }
}

}  // namespace kata
