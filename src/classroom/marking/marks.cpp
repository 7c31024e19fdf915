#include "marking/marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "marking/doubts.hpp"
#include "marking/lateness.hpp"
#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Sentences = std::vector<std::string>;

bool is_absent(const Mark& mark) {
  return std::all_of(mark.answers.begin(), mark.answers.end(), [](const Answer& answer) {
    return answer.choice.outcome == Choice::Outcome::missing;
  });
}

// Absence from a download must not undo a grade: the download may hold one student's second try.
bool missing_scores_zero(const Mark& mark, const Rubric& rubric) {
  const Student& student = mark.student;
  if (student.standing != Standing::enrolled) return false;
  if (student.has_earlier_grade && is_absent(mark)) return false;
  return !student.files.empty() || rubric.missing_scores_zero;
}

// A kata's score, or with no kata the total, after the overrides that are for just that.
void apply_overrides(const Mark& mark, const std::string& kata, double most,
                     std::optional<double>& score, Sentences& arithmetic, Sentences& looks) {
  const std::vector<Override> own =
      those(mark.overrides, [&](const Override& one) { return one.kata == kata; });
  double adjustment = 0;
  double extra_credit = 0;
  for (const Override& one : own) {
    adjustment += one.adjust.value_or(0);
    extra_credit += one.extra_credit.value_or(0);
    if (!one.score) continue;
    score = one.score;
    arithmetic = {fmt::format("Your instructor has set the score: {}.", score_text(*score))};
  }
  if (adjustment == 0 && extra_credit == 0) return;
  if (!score) {
    if (!mark.awaits_points)
      looks.emplace_back("An override adds to a score that is not there; give it a score instead.");
    return;
  }
  if (adjustment != 0) {
    const double exact = in_hundredths(*score + adjustment);
    score = std::clamp(exact, 0.0, std::max(most, *score));
    arithmetic.push_back(
        fmt::format("Your instructor {} {}{}, which makes {}.",
                    adjustment > 0 ? "adds" : "takes off", score_text(std::abs(adjustment)),
                    score == exact ? "" : " as far as that goes", score_text(*score)));
  }
  if (extra_credit != 0) {
    score = in_hundredths(*score + extra_credit);
    arithmetic.push_back(fmt::format("Extra credit: {}, which makes {}.", score_text(extra_credit),
                                     score_text(*score)));
  }
}

// Returns what deserves a look.
Sentences score_answer(const Mark& mark, Answer& answer, const Rubric& rubric) {
  const AssignedKata& assigned = *answer.assigned;
  const std::string& kata = assigned.kata.name;
  for (const File& file : answer.choice.files)
    answer.texts.push_back({file.label(), file.origin, text_of(file)});
  Sentences looks{answer.choice.cause};
  if (mark.deciding(kata, &Override::corrected_file) != nullptr)
    answer.arithmetic.emplace_back(
        "Your instructor had a corrected file graded in the place of yours.");
  if (answer.report) {
    rubric.mark(*answer.report, assigned);
    answer.score = answer.report->score;
    for (const std::string& doubt : doubts_about(answer, rubric)) looks.push_back(doubt);
    if (mark.deciding(kata, &Override::adjust) == nullptr)
      looks.push_back(doubt_about_a_zero(answer, rubric));
    if (rubric.late) apply_late_policy(mark, answer, *rubric.late, looks);
  } else if (answer.choice.outcome == Choice::Outcome::missing) {
    if (missing_scores_zero(mark, rubric)) answer.score = 0;
  }
  apply_overrides(mark, kata, assigned.points, answer.score, answer.arithmetic, looks);
  std::erase(looks, "");
  const Override* decided = mark.deciding(kata, &Override::score);
  if (decided == nullptr) return looks;
  answer.is_settled = true;
  answer.overridden = !decided->kata.empty();
  if (answer.overridden) answer.late_penalty = 0;
  return {};
}

// What holds for several katas is said once, and what holds for all without their names.
void add_looks(const std::vector<Sentences>& by_answer, Mark& mark) {
  Sentences said;
  for (const Sentences& looks : by_answer) {
    for (const std::string& look : looks) {
      if (std::ranges::count(said, look) > 0) continue;
      said.push_back(look);
      Sentences katas;
      for (std::size_t at = 0; at < by_answer.size(); ++at) {
        if (std::ranges::count(by_answer[at], look) > 0)
          katas.push_back(mark.answers[at].assigned->kata.name);
      }
      mark.looks.push_back(katas.size() == by_answer.size() ? look
                                                            : join(katas, ", ") + ": " + look);
    }
  }
}

// Nobody waits for points on work that they did not hand in.
std::optional<double> points_by_hand(Mark& mark, const Rubric& rubric) {
  double total = 0;
  for (const HandPart& part : rubric.by_hand) {
    const std::optional<double> given = mark.by_hand.points_for(part);
    if (!given) {
      mark.awaits_points |= !is_absent(mark);
      continue;
    }
    total += *given;
    mark.arithmetic.push_back(fmt::format("{}, given by hand: {} of {}.", part.name,
                                          score_text(*given), score_text(part.points)));
  }
  if (mark.awaits_points) return std::nullopt;
  const double penalty =
      rubric.late ? in_hundredths(total * percent_off(mark, *rubric.late) / 100) : 0;
  if (penalty > 0) {
    mark.arithmetic.push_back(fmt::format("Lateness takes {}% of the points by hand: {}.",
                                          score_text(percent_off(mark, *rubric.late)),
                                          score_text(penalty)));
  }
  return total - penalty;
}

void add_up(Mark& mark, const Rubric& rubric) {
  const bool has_parts = mark.answers.size() + rubric.by_hand.size() > 1;
  mark.score = 0;
  const auto add = [&](const std::optional<double>& points) {
    mark.score =
        mark.score && points ? std::optional(in_hundredths(*mark.score + *points)) : std::nullopt;
  };
  for (const Answer& answer : mark.answers) {
    add(answer.score);
    if (!has_parts || !answer.score) continue;
    mark.arithmetic.push_back(fmt::format("{}: {} of {}.", answer.assigned->kata.name,
                                          score_text(*answer.score),
                                          score_text(answer.assigned->points)));
  }
  add(points_by_hand(mark, rubric));
  if (!mark.score) mark.arithmetic.clear();
  if (mark.score && has_parts)
    mark.arithmetic.push_back(fmt::format("Together: {}.", score_text(*mark.score)));
}

void add_comments(Mark& mark) {
  if (!mark.by_hand.comment.empty()) mark.comments.push_back(mark.by_hand.comment);
  for (const Override& one : mark.overrides) {
    if (one.comment)
      mark.comments.push_back((one.kata.empty() ? "" : one.kata + ": ") + *one.comment);
  }
}

}  // namespace

std::string Answer::code() const {
  std::string all;
  for (const FileText& file : texts) all += (all.empty() ? "" : "\n") + file.text.value_or("");
  return all;
}

int Mark::days_late() const {
  int days = 0;
  for (const Answer& answer : answers) days = std::max(days, answer.days_late);
  return days;
}

bool Mark::has_grader_error() const {
  return !overridden && std::any_of(answers.begin(), answers.end(), [&](const Answer& answer) {
    const bool is_undecided = answer.choice.outcome == Choice::Outcome::undecided;
    const bool has_no_verdict = answer.report && answer.report->verdict == Verdict::grader_error;
    return !answer.score && (has_no_verdict || (is_undecided && student.grader_failed));
  });
}

void point_into(const Rubric& rubric, Mark& mark) {
  for (std::size_t at = 0; at < mark.answers.size(); ++at)
    mark.answers[at].assigned = &rubric.katas.at(at);
}

void award(Mark& mark, const Rubric& rubric) {
  mark.looks = mark.student.looks;
  mark.rubric_fingerprint = rubric.fingerprint;
  std::vector<Sentences> looks;
  looks.reserve(mark.answers.size());
  for (Answer& answer : mark.answers) looks.push_back(score_answer(mark, answer, rubric));
  add_looks(looks, mark);
  settle_slip_days(mark, rubric.late);
  add_up(mark, rubric);
  apply_overrides(mark, "", rubric.max_score(), mark.score, mark.arithmetic, mark.looks);
  add_comments(mark);
  mark.overridden = mark.deciding("", &Override::score) != nullptr;
  if (mark.overridden) mark.awaits_points = false;
  if (!mark.overridden && !mark.passed_over.empty()) {
    constexpr std::size_t kMostNamed = 50;
    mark.looks.push_back(
        "Not graded, though with an entry point: " + labels_of(mark.passed_over, kMostNamed) + ".");
  }
}

}  // namespace kata
