#include "grade/grading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grade/feedback_zip.hpp"
#include "grade/regrade.hpp"
#include "outputs/record.hpp"
#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/enrolment.hpp"
#include "submissions/handed_in.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Canvas makes this account when an instructor first uses the student view.
void note_test_student(std::vector<Student>& students) {
  for (Student& student : students) {
    if (!match("studenttest|teststudent", squashed(student.name))) continue;
    student.standing = Standing::test_student;
    student.looks.emplace_back("This is Canvas's test student, and is left out of the figures.");
  }
}

Download read_class(DownloadRequest request, const ClassLists& lists) {
  for (const auto* list : {&lists.sheet, &lists.roster}) {
    if (!list->has_value()) continue;
    for (const Person& person : list->value().people) request.known_ids.insert(person.id);
  }
  Download download = read_download(request);
  enrol(download, ClassList(lists.roster, lists.sheet));
  const auto is_from_canvas = [](const std::optional<Roster>& list) {
    return list && list->platform == Platform::canvas;
  };
  if (download.platform == Platform::canvas || is_from_canvas(lists.sheet) ||
      is_from_canvas(lists.roster)) {
    note_test_student(download.students);
  }
  if (lists.sheet && lists.column) read_held_grades(*lists.sheet, *lists.column, download.students);
  return download;
}

void assign_katas_handed_in(Results& results, const Download& download,
                            const Workspace& workspace) {
  for (const Kata& kata : katas_handed_in(download.students, workspace))
    results.rubric.assign(kata);
  results.notices.push_back(fmt::format(
      "No kata was named, so the files were graded as {}; --kata or a rubric settles it.",
      kata_names(results.rubric)));
}

// A late policy with no times to go by is said once, and not of every student.
void note_if_without_times(Results& results, LatePolicy& policy, const Download& download) {
  for (const Student& student : download.students) {
    for (const File& file : student.files) {
      if (file.submitted || file.labelled_late.has_value()) return;
    }
  }
  policy.has_times = false;
  results.notices.emplace_back(
      "The download has no times, so only an override's days_late makes anybody late.");
}

void note_extensions(Results& results) {
  std::vector<std::string> ids;
  for (const Mark& mark : results.marks) {
    if (std::any_of(mark.answers.begin(), mark.answers.end(), std::mem_fn(&Answer::is_extended))) {
      ids.push_back(mark.student.id);
    }
  }
  if (ids.empty()) return;
  results.notices.push_back(
      "Lateness counts from the student's own, later deadline for: " + join(ids, ", ") + ".");
}

// A login that the roster lacks leaves its work with no row, and its owner with no work.
void note_work_without_a_row(Results& results) {
  const auto homeless =
      std::count_if(results.marks.begin(), results.marks.end(), [](const Mark& mark) {
        return mark.student.sheet_rows.empty() && !mark.student.files.empty();
      });
  if (homeless == 0) return;
  for (Mark& mark : results.marks) {
    const Student& student = mark.student;
    if (student.sheet_rows.empty() || !student.files.empty() || mark.score != 0 ||
        mark.overridden) {
      continue;
    }
    mark.looks.push_back(fmt::format("Before they get 0, see the {} with no row on the sheet.",
                                     counted(homeless, "submission")));
  }
}

Decisions read_decisions(const GradingRequest& request, const Rubric& rubric,
                         const std::vector<Student>& students) {
  Decisions decisions;
  if (request.overrides) decisions.overrides = load_overrides(*request.overrides, rubric, students);
  if (request.by_hand && !rubric.by_hand.empty())
    decisions.by_hand = read_hand_sheet(*request.by_hand, rubric.by_hand, students);
  return decisions;
}

void note_awaited_points(Results& results) {
  std::vector<std::string> ids;
  for (const Mark& mark : results.marks) {
    if (mark.awaits_points) ids.push_back(mark.student.id);
  }
  if (ids.empty()) return;
  results.notices.push_back(fmt::format(
      "Fill in by_hand.csv and run again. Until then there is no score for: {}.", some_of(ids)));
}

}  // namespace

Grading grade_class(GradingRequest request, const Workspace& workspace, const Checker& check) {
  const ClassLists& lists = request.lists;
  Download download = read_class(request.download, lists);
  Grading grading{.results = {.rubric = std::move(request.rubric),
                              .platform = download.platform,
                              .strays = download.strays,
                              .notices = lists.notices}};
  Results& results = grading.results;
  Rubric& rubric = results.rubric;
  const bool is_a_regrade = !request.only_students.empty();
  if (rubric.katas.empty() && is_a_regrade) {
    for (const AssignedKata& earlier : request.last_run.value().rubric.katas)
      rubric.assign(workspace.kata(earlier.kata.name));
  }
  if (rubric.katas.empty()) assign_katas_handed_in(results, download, workspace);
  if (rubric.late) note_if_without_times(results, *rubric.late, download);

  std::optional<Regrade> regrade;
  if (is_a_regrade)
    regrade.emplace(request.last_run.value(), rubric, download.students, request.only_students);
  const Decisions decisions =
      read_decisions(request, rubric, regrade ? regrade->everybody() : download.students);
  results.marks = mark_class(regrade ? regrade->named() : download.students, rubric, decisions,
                             workspace, check);
  note_work_without_a_row(results);
  if (regrade) regrade->add_the_others(decisions, results);

  note_extensions(results);
  note_awaited_points(results);
  results.alike = alike_among(results.marks, rubric);
  results.follows_a_run = request.last_run.has_value();
  if (request.last_run) results.changes = changes_since(*request.last_run, results.marks, rubric);
  grading.record = record_of(results);  // Before the looks that hold only for this run's sheet.
  if (lists.sheet && lists.column)
    grading.uploads = fill_sheet(*lists.sheet, *lists.column, results);
  grading.uploads.merge(feedback_zips(results));
  return grading;
}

}  // namespace kata
