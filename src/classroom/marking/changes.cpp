#include "marking/changes.hpp"

#include <fmt/format.h>

#include <set>

#include "text/text.hpp"

namespace kata {
namespace {

using Sentences = std::vector<std::string>;

std::string in_words(const std::optional<double>& score) {
  return score ? score_text(*score) : "no score";
}

const Answer* answer_to(const Answer& same_kata, const Mark& mark) {
  const auto found = std::ranges::find(mark.answers, same_kata.assigned->kata.name,
                                       [](const Answer& one) { return one.assigned->kata.name; });
  return found == mark.answers.end() ? nullptr : &*found;
}

bool has_other_scores(const Mark& before, const Mark& now) {
  return before.score != now.score || std::ranges::any_of(now.answers, [&](const Answer& answer) {
           const Answer* earlier = answer_to(answer, before);
           return earlier != nullptr && earlier->score != answer.score;
         });
}

std::string change_of_work(const Answer& before, const Answer& now, bool has_other_rubric) {
  if (!before.report && !now.report) return "";
  if (!now.report) return "No file is graded now.";
  const Report& report = *now.report;
  if (!before.report) return fmt::format("{} is graded now, where no file was.", report.file);
  const Report& earlier = *before.report;
  if (earlier.score == report.score) return "";
  if (report.verdict == Verdict::grader_error) return "The grader failed this time.";
  if (earlier.verdict == Verdict::grader_error) return "The grader had failed last time.";
  const std::string earns =
      fmt::format("earns {} instead of {}.", in_words(report.score), in_words(earlier.score));
  if (!std::ranges::equal(before.texts, now.texts, {}, &FileText::text, &FileText::text))
    return fmt::format("Other code is graded: {} {}", report.file, earns);
  if (has_other_rubric) return "The rubric has changed, and the same code " + earns;
  return "The grader, its compiler or the kata has changed, and the same code " + earns;
}

void add_changes_of_answers(const Mark& before, const Mark& now, bool has_other_rubric,
                            Sentences& why) {
  for (const Answer& answer : now.answers) {
    const std::string& kata = answer.assigned->kata.name;
    const Answer* earlier = answer_to(answer, before);
    if (earlier == nullptr) {
      why.push_back(fmt::format("The kata {} is graded now.", kata));
      continue;
    }
    const std::string label = now.answers.size() > 1 ? kata + ": " : "";
    if (const std::string work = change_of_work(*earlier, answer, has_other_rubric); !work.empty())
      why.push_back(label + work);
    if (earlier->late_penalty != answer.late_penalty) {
      why.push_back(fmt::format("{}Lateness costs {} instead of {}.", label,
                                score_text(answer.late_penalty),
                                score_text(earlier->late_penalty)));
    }
  }
  for (const Answer& answer : before.answers) {
    if (answer_to(answer, now) == nullptr)
      why.push_back(fmt::format("The kata {} is no longer graded.", answer.assigned->kata.name));
  }
}

void add_overrides_only_in(const Mark& mark, const Mark& other, const char* label, Sentences& why) {
  const auto gist = [](const Override& one) { return std::pair(one.kata, one.effect); };
  for (const Override& one : mark.overrides) {
    if (one.effect.empty() || std::ranges::count(other.overrides, gist(one), gist) >=
                                  std::ranges::count(mark.overrides, gist(one), gist))
      continue;
    why.push_back(fmt::format("{}{}: {} ({}).", label, one.kata.empty() ? "" : " for " + one.kata,
                              one.effect, one.reason));
  }
}

void add_changes_by_hand(const Mark& before, const Mark& now, const Rubric& rubric,
                         Sentences& why) {
  for (const HandPart& part : rubric.by_hand) {
    const auto points_in = [&](const Mark& mark) {
      const std::optional<double> given = mark.by_hand.points_for(part);
      return given ? score_text(*given) : "none";
    };
    if (points_in(before) != points_in(now)) {
      why.push_back(fmt::format("Points for {}: {} instead of {}.", part.name, points_in(now),
                                points_in(before)));
    }
  }
}

std::string why_changed(const LastRun& last, const Mark& before, const Mark& now,
                        const Rubric& rubric) {
  if (last.has_only_scores)
    return "The last run was by an earlier release, which kept too little to say why.";
  const bool has_other_rubric = before.rubric_fingerprint != now.rubric_fingerprint;
  Sentences why;
  add_overrides_only_in(now, before, "A new override", why);
  add_overrides_only_in(before, now, "An override is gone", why);
  add_changes_of_answers(before, now, has_other_rubric, why);
  add_changes_by_hand(before, now, rubric, why);
  if (!why.empty()) return join(why, " ");
  return has_other_rubric ? "The rubric has changed."
                          : "What the download or the class list says of them has changed.";
}

}  // namespace

const Mark* LastRun::mark_of(const Student& student) const {
  const auto id_of = [](const Mark& mark) -> const std::string& { return mark.student.id; };
  if (const auto same = std::ranges::find(marks, student.id, id_of); same != marks.end())
    return &*same;
  const auto is_theirs = [&](const Mark& mark) {
    return std::ranges::count(student.keys, mark.student.id) > 0 ||
           std::ranges::count(mark.student.keys, student.id) > 0;
  };
  return std::ranges::count_if(marks, is_theirs) == 1 ? &*std::ranges::find_if(marks, is_theirs)
                                                      : nullptr;
}

std::vector<Change> changes_since(const LastRun& last, const std::vector<Mark>& marks,
                                  const Rubric& rubric) {
  std::vector<Change> changes;
  std::set<const Mark*> still_here;
  for (const Mark& mark : marks) {
    const Student& student = mark.student;
    const Mark* before = last.mark_of(student);
    still_here.insert(before);
    if (before == nullptr && mark.score) {
      changes.push_back(
          {student.id, student.name, {}, mark.score, "They were not in the last run."});
    } else if (before != nullptr && has_other_scores(*before, mark)) {
      changes.push_back({student.id, student.name, before->score, mark.score,
                         why_changed(last, *before, mark, rubric)});
    }
  }
  for (const Mark& mark : last.marks) {
    if (still_here.contains(&mark) || !mark.score) continue;
    changes.push_back({mark.student.id,
                       mark.student.name,
                       mark.score,
                       {},
                       "They are not in this run; with --student, everybody else is kept."});
  }
  return changes;
}

}  // namespace kata
