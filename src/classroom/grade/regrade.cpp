#include "grade/regrade.hpp"

#include <fmt/format.h>

#include <set>

#include "files/errors.hpp"
#include "submissions/identities.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

void require_the_same_points(const LastRun& last, const Rubric& rubric) {
  const auto gist = [](const AssignedKata& one) { return std::pair(one.kata.name, one.points); };
  if (std::ranges::equal(last.rubric.katas, rubric.katas, {}, gist, gist) &&
      last.rubric.by_hand == rubric.by_hand)
    return;
  throw UsageError(fmt::format(
      "the last run graded {} out of {}, and this would grade {} out of {}; with --student, give "
      "the same --rubric or --kata as then",
      kata_names(last.rubric), score_text(last.rubric.max_score()), kata_names(rubric),
      score_text(rubric.max_score())));
}

bool has_other_decisions(const Mark& mark, const std::string& id, const Decisions& decisions) {
  const auto gist = [](const Override& one) { return std::tie(one.kata, one.effect, one.comment); };
  const auto own =
      those(decisions.overrides, [&](const Override& one) { return one.student == id; });
  return !std::ranges::equal(own, mark.overrides, {}, gist, gist) ||
         mark.by_hand != (decisions.by_hand.contains(id) ? decisions.by_hand.at(id) : ByHand{});
}

void note(Results& results, const char* what, const std::vector<std::string>& ids) {
  if (!ids.empty()) results.notices.push_back(fmt::format("{}: {}.", what, some_of(ids)));
}

}  // namespace

Regrade::Regrade(const LastRun& last, const Rubric& rubric, std::vector<Student> present,
                 const std::vector<std::string>& ids)
    : last_(last), everybody_(std::move(present)) {
  require_the_same_points(last, rubric);
  std::set<const Mark*> here;
  for (const Student& student : everybody_) here.insert(last.mark_of(student));
  for (const Mark& mark : last.marks) {
    if (!here.contains(&mark))
      everybody_.push_back({mark.student.id, mark.student.name, mark.student.keys});
  }
  for (const std::string& id : ids) {
    const Student* student = student_meant(id, everybody_);
    if (student == nullptr)
      throw UsageError(fmt::format("no student has the id '{}'; grades.csv has the ids", id));
    const Mark* before = last.mark_of(*student);
    if (student->files.empty() && before != nullptr && !before->student.files.empty()) {
      throw UsageError(fmt::format(
          "{} had handed in work, which is not in this download; give one that has it", id));
    }
    if (std::ranges::count(named_, student->id, &Student::id) == 0) named_.push_back(*student);
  }
}

void Regrade::add_the_others(const Decisions& decisions, Results& results) const {
  std::set<const Mark*> done;
  for (const Student& student : named_) done.insert(last_.mark_of(student));
  std::vector<std::string> ungraded;
  std::vector<std::string> undecided;
  bool has_other_rubric = false;
  for (const Student& student : everybody_) {
    if (std::ranges::count(named_, student.id, &Student::id) > 0) continue;
    const Mark* before = last_.mark_of(student);
    if (!student.files.empty() && (before == nullptr || before->student.files.empty()))
      ungraded.push_back(student.id);
    if (before == nullptr || !done.insert(before).second) continue;
    Mark& kept = results.marks.emplace_back(*before);
    point_into(results.rubric, kept);
    kept.is_kept = true;
    kept.student.sheet_rows = student.sheet_rows;
    kept.student.grade_is_locked = student.grade_is_locked;
    if (has_other_decisions(kept, student.id, decisions)) undecided.push_back(kept.student.id);
    has_other_rubric |= kept.rubric_fingerprint != results.rubric.fingerprint;
  }
  std::ranges::stable_sort(results.marks, {}, [](const Mark& mark) { return mark.student.id; });

  results.notices.push_back(
      fmt::format("Only {} graded; the other {} are as they were.",
                  counted(std::ssize(named_), "student") + (named_.size() == 1 ? " is" : " are"),
                  results.marks.size() - named_.size()));
  note(results, "Not named, so their new work is not graded", ungraded);
  note(results, "Not named, so their new overrides or points by hand do not count yet", undecided);
  if (has_other_rubric)
    results.notices.emplace_back(
        "The marks that are kept were given by another version of the rubric.");
}

}  // namespace kata
