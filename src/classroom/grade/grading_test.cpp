// No file, student, row or existing grade is ever lost, over generated classes, rosters and sheets.
#include "grade/grading.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "submissions/test_course.hpp"

namespace kata {
namespace {

using Texts = std::vector<std::string>;

std::string one_of(const Texts& texts) { return *rc::gen::elementOf(texts); }
int below(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }
bool mostly() { return below(5) != 4; }

// The truth about one person, which the grading has to find.
struct Pupil {
  int number = 0;
  bool is_on_sheet = true;
  bool is_on_roster = true;
  bool is_late = false;
  std::string cell;
  std::string status;
  std::map<std::string, std::string> sources;  // By file name; no two in the class are alike.

  std::string id() const { return std::to_string(1000 + number); }
  std::string name() const { return fmt::format("Given{0} Family{0}", char('a' + number)); }
  std::string login() const { return fmt::format("git-{}", char('a' + number)); }
};

Pupil any_pupil(int number, TestCourse& course) {
  Pupil pupil{number,
              number == 0 || mostly(),
              number == 0 || mostly(),
              !mostly(),
              one_of({"", "", "EX", "0", "37.5", "50.00", "B+"}),
              one_of({"Submitted for grading", "Draft (not submitted)", "Palautettu"})};
  for (int count = std::max(below(5), number == 0 ? 1 : 0); count > 0; --count) {
    const std::string name =
        one_of({"solution", "solution-1", "solution-2", "kata1", "kata2", "kata3", "scan",
                "bitmask", "stub", "q_late_03_04", "1000_5000_a"});
    pupil.sources[name + ".cpp"] =
        (mostly() ? "" : TestCourse::first_line(one_of({"scan", "sets", "bitmask"}))) +
        course.solution(one_of({"scan", "sets", "bitmask", "count", "wrong", "wrong", "breaks"}));
  }
  if (pupil.sources.empty()) pupil.status = "No submission";
  return pupil;
}

std::string path_in_download(Platform platform, const Pupil& pupil, const std::string& file) {
  const int day = pupil.is_late ? 4 : 1;
  switch (platform) {
    case Platform::canvas:
      return fmt::format("family{}{}_{}_5000_{}", char('a' + pupil.number),
                         pupil.is_late ? "_LATE" : "", pupil.id(), file);
    case Platform::moodle:
      return fmt::format("{}_{}_assignsubmission_file/{}", pupil.name(), pupil.id(), file);
    case Platform::blackboard:
      return fmt::format("HW_{}_attempt_2026-03-0{}-10-00-00_{}", pupil.login(), day, file);
    case Platform::brightspace:
      return fmt::format("7{}-9 - {} - Mar {}, 2026 905 AM/{}", pupil.number, pupil.name(), day,
                         file);
    default:
      return fmt::format("hw-{}/{}", pupil.login(), file);
  }
}

constexpr std::size_t kGradeColumn = 4;

std::string sheet_of(Platform platform, const std::vector<Pupil>& pupils) {
  const bool is_moodle = platform == Platform::moodle;
  std::string text =
      is_moodle ? "Identifier,Full name,Status,Last modified (submission),Grade,Maximum grade\n"
                : "Student,ID,SIS Login ID,Section,Queens (3),Essay (4)\nPoints Possible,,,,50,9\n";
  for (const Pupil& p : pupils) {
    if (!p.is_on_sheet) continue;
    text += is_moodle ? fmt::format("Participant {},{},{},{} March 2026 9:05 AM,{},50.00\n", p.id(),
                                    p.name(), p.status, p.is_late ? 4 : 1, p.cell)
                      : fmt::format("{},{},u{},One,{},7\n", p.name(), p.id(), p.id(), p.cell);
  }
  return text;
}

std::string roster_of(const std::vector<Pupil>& pupils) {
  std::string text = "identifier,github_username,github_id,name\n";
  for (const Pupil& p : pupils) {
    if (!p.is_on_roster) continue;
    text += fmt::format("{},{},{},{}\n", one_of({p.id(), p.name(), "u" + p.id() + "@example.org"}),
                        p.login(), 1001 + p.number, p.name());
  }
  return text;
}

void check_by_last_line(const std::vector<Unchecked>& answers) {
  for (const Unchecked& one : answers) {
    const File& file = one.answer->choice.files.front();
    const std::string source = source_of(file);
    one.answer->report = Report{.verdict = source.ends_with("breaks")  ? Verdict::grader_error
                                           : source.ends_with("wrong") ? Verdict::wrong_answer
                                                                       : Verdict::passed,
                                .technique = TestCourse::technique_of(file)};
  }
}

bool says(const Mark& mark, const std::string& words) {
  return contains(join(mark.looks, " "), words);
}

// The one mark that has all of the pupil's files, and nobody else's.
const Mark& mark_with_files_of(const Pupil& pupil, const Results& results) {
  std::set<std::string> theirs;
  for (const auto& [name, source] : pupil.sources) theirs.insert(source);
  std::vector<const Mark*> holders;
  for (const Mark& mark : results.marks) {
    std::set<std::string> held;
    for (const File& file : mark.student.files) held.insert(source_of(file));
    if (held == theirs) holders.push_back(&mark);
  }
  RC_ASSERT(holders.size() == 1U);
  return *holders[0];
}

void require_each_file_graded_once_or_named(const Mark& mark) {
  if (mark.has_grader_error() && !mark.student.refusal.empty()) return;  // All await another run.
  for (const File& file : mark.student.files) {
    const auto uses = std::count_if(mark.answers.begin(), mark.answers.end(), [&](const Answer& a) {
      return a.report && a.choice.files.front().stored == file.stored;
    });
    RC_ASSERT(uses == 1 || (uses == 0 && says(mark, file.path)));
  }
}

void require_a_cause_for_each_loss(const Mark& mark) {
  RC_ASSERT(mark.score.has_value() || !mark.looks.empty());
  RC_ASSERT(!mark.has_grader_error() || !mark.score.has_value());
  for (const Answer& answer : mark.answers) {
    RC_ASSERT(answer.late_penalty == 0 || says(mark, "taken off"));
    RC_ASSERT(answer.report.has_value() || says(mark, answer.choice.cause));
  }
  RC_ASSERT(!mark.score.has_value() || !mark.student.sheet_rows.empty() ||
            says(mark, "upload lacks"));
}

void require_true_cell(const Pupil& pupil, const Mark& mark, const std::string& cell, double most) {
  const bool has_grade = !pupil.cell.empty();
  if (!mark.score || pupil.cell == "EX" || (mark.student.files.empty() && has_grade)) {
    RC_ASSERT(cell == pupil.cell);
    RC_ASSERT(!mark.looks.empty());
    return;
  }
  RC_ASSERT(std::abs(std::stod(cell) - *mark.score * 50 / most) < 0.006);
  RC_ASSERT(!has_grade || cell == pupil.cell || says(mark, pupil.cell + " to " + cell));
}

const Mark& mark_of_row(std::size_t row, const Results& results) {
  const auto has_row = [&](const Mark& mark) {
    return mark.student.sheet_rows == std::vector{row};
  };
  RC_ASSERT(std::count_if(results.marks.begin(), results.marks.end(), has_row) == 1);
  return *std::find_if(results.marks.begin(), results.marks.end(), has_row);
}

Rubric any_rubric(const Workspace& workspace) {
  Rubric rubric{.missing_scores_zero = mostly()};
  const int subset = 1 + below(15);
  for (const Kata& kata : workspace.katas) {
    if ((subset >> (kata.number - 1) & 1) != 0) rubric.assign(kata);
  }
  if (mostly()) rubric.late = LatePolicy{parse_moment("2026-03-02T23:59:59Z").value_or(Moment{})};
  return rubric;
}

RC_GTEST_PROP(Grading, LosesNoFileStudentRowOrGrade, ()) {
  TestCourse course;
  const Platform platform =
      *rc::gen::element(Platform::canvas, Platform::moodle, Platform::blackboard,
                        Platform::brightspace, Platform::git);
  std::vector<Pupil> pupils;
  for (int number = 0, size = 1 + below(8); number < size; ++number) {
    const Pupil& pupil = pupils.emplace_back(any_pupil(number, course));
    for (const auto& [name, source] : pupil.sources) {
      course.write("hw-submissions/" + path_in_download(platform, pupil, name), source);
    }
  }
  const std::string sheet = sheet_of(platform, pupils);
  const Grading grading =
      grade_class({.download = {course.folder() / "hw-submissions", course.folder() / "unpacked"},
                   .rubric = any_rubric(course.workspace),
                   .lists = read_lists(course.write("roster.csv", roster_of(pupils)),
                                       course.write("sheet.csv", sheet), std::nullopt)},
                  course.workspace, check_by_last_line);
  const Results& results = grading.results;
  for (const Mark& mark : results.marks) {
    require_each_file_graded_once_or_named(mark);
    require_a_cause_for_each_loss(mark);
  }

  const std::vector<Row> before = parse_table(sheet, ',').rows;
  const std::vector<Row> after = parse_table(grading.uploads.at("sheet.csv"), ',').rows;
  RC_ASSERT(after.size() == before.size());
  std::size_t row = platform == Platform::moodle ? 1 : 2;
  const bool goes_by_login = platform == Platform::git || platform == Platform::blackboard;
  for (const Pupil& pupil : pupils) {
    const Mark* work = pupil.sources.empty() ? nullptr : &mark_with_files_of(pupil, results);
    if (!pupil.is_on_sheet) continue;
    const Mark& mark = mark_of_row(row, results);
    const bool is_findable = work != nullptr && (pupil.is_on_roster || !goes_by_login);
    RC_ASSERT((is_findable ? work == &mark : mark.student.files.empty()));
    if (platform == Platform::moodle && pupil.status == "Palautettu")
      RC_ASSERT(says(mark, pupil.status));
    if (platform == Platform::moodle && pupil.status.starts_with("Draft"))
      RC_ASSERT(says(mark, "draft"));
    require_true_cell(pupil, mark, after[row].at(kGradeColumn), results.rubric.max_score());
    for (std::size_t column = 0; column < before[row].cells.size(); ++column) {
      RC_ASSERT(column == kGradeColumn || after[row].at(column) == before[row].at(column));
    }
    ++row;
  }
}

}  // namespace
}  // namespace kata
