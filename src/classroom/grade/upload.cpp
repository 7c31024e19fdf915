#include "grade/upload.hpp"

#include <fmt/format.h>

#include "outputs/html.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Folded, in the languages that we know.
constexpr const char* kCommentsTitle =
    "feedback comments|feedback als kommentar|feedback par commentaires|"
    "comentarios de retroalimentación|feedback to learner";

bool takes_comments(Platform platform) {
  return platform == Platform::moodle || platform == Platform::blackboard;
}

// A kept mark fills a gap, but never undoes what was changed on the platform since.
bool may_write(const HeldGrade& held, const Mark& mark) {
  return mark.score && mark.student.standing != Standing::excused &&
         !mark.student.grade_is_locked &&
         !(mark.is_kept &&
           (held.kind == HeldGrade::Kind::grade || held.kind == HeldGrade::Kind::excused));
}

// Returns whether the cell takes the score, and tells the instructor of any grade that it holds.
bool takes_score(const HeldGrade& held, const std::optional<double>& score, Mark& mark) {
  const bool is_new = may_write(held, mark);
  if (held.kind != HeldGrade::Kind::grade) return is_new;
  if (score && score_text(held.number) == score_text(score)) return false;
  mark.looks.push_back(
      is_new ? fmt::format("The upload changes the sheet's {} to {}.", held.text, score_text(score))
             : fmt::format("The sheet's {} is left as it is.", held.text));
  return is_new;
}

// Moodle passes over a grade that is above the maximum, without a word.
std::optional<double> score_on(const Roster& sheet, const GradeColumn& column, double scale,
                               Mark& mark) {
  if (!mark.score) return std::nullopt;
  const double score = in_hundredths(*mark.score * scale);
  if (sheet.platform != Platform::moodle || score <= column.maximum.value_or(score)) return score;
  mark.looks.push_back(fmt::format("Moodle takes no grade above {}, so the upload has that for {}.",
                                   score_text(column.maximum), score_text(score)));
  return column.maximum;
}

// Returns what to tell the instructor.
std::string add_comments(const Roster& sheet, const GradeColumn& column, const Results& results,
                         NewCells& cells) {
  const auto comments = column_titled(sheet, kCommentsTitle);
  if (!comments) return "It has no column for feedback; docs/grading.md says how to export one.";
  const auto format = column_titled(sheet, "feedback format");
  int count = 0;
  for (const Mark& mark : results.marks) {
    for (const std::size_t row : mark.student.sheet_rows) {
      if (!may_write(held_grade(sheet, column, row), mark)) continue;
      cells[row][*comments] =
          comments_with(feedback_text(mark, results.rubric), sheet.rows[row].at(*comments));
      if (format) cells[row][*format] = "HTML";
      ++count;
    }
  }
  return fmt::format("It has the feedback of {}.", counted(count, "student"));
}

void add_warnings(const Roster& sheet, const GradeColumn& column, Results& results) {
  if (sheet.header > 0) {
    results.notices.push_back(fmt::format(
        "{} has lines above its header. They are kept, but a platform may want them deleted.",
        sheet.file.filename().string()));
  }
  if (const std::string display = unusual_display(column); !display.empty()) {
    results.notices.push_back(fmt::format(
        "Blackboard displays the column as {}, but the upload holds points. Set its primary "
        "display to Score before you upload.",
        display));
  }
  if (sheet.platform == Platform::canvas && results.rubric.late) {
    results.notices.emplace_back(
        "If the Canvas course has a late policy too, both penalties will apply.");
  }
}

}  // namespace

void read_held_grades(const Roster& sheet, const GradeColumn& column,
                      std::vector<Student>& students) {
  for (Student& student : students) {
    for (const std::size_t row : student.sheet_rows) {
      const HeldGrade held = held_grade(sheet, column, row);
      if (held.kind == HeldGrade::Kind::awaited && student.files.empty() &&
          student.refusal.empty()) {
        student.refusal = "The sheet has a submission waiting, but it is not in this download.";
      }
      if (held.kind == HeldGrade::Kind::excused) student.standing = Standing::excused;
      if (held.kind == HeldGrade::Kind::grade && held.number != 0) student.has_earlier_grade = true;
    }
    if (student.standing == Standing::excused) {
      student.looks.emplace_back(
          "The sheet has this student as excused, and that is left as it is.");
    }
  }
}

Bundle fill_sheet(const Roster& sheet, const GradeColumn& column, Results& results) {
  // A workbook goes back as the text that was read from it, which is what platforms import.
  const std::string name = sheet.worksheet.empty() ? sheet.file.filename().string()
                                                   : sheet.file.stem().string() + ".csv";
  const double most = results.rubric.max_score();
  const double scale = column.maximum.value_or(most) / most;
  NewCells cells;
  for (Mark& mark : results.marks) {
    const std::optional<double> score = score_on(sheet, column, scale, mark);
    if (score && mark.student.sheet_rows.empty()) {
      mark.looks.push_back(
          fmt::format("No row of {} is surely theirs, so the upload lacks this grade.", name));
    }
    for (const std::size_t row : mark.student.sheet_rows) {
      if (takes_score(held_grade(sheet, column, row), score, mark))
        cells[row][column.index] = grade_text(column, score.value_or(0));
    }
  }
  std::string notice = fmt::format("upload/{} has {} in the column '{}'", name,
                                   counted(std::ssize(cells), "new grade"), column.title);
  if (scale != 1) notice += ", scaled to its maximum of " + score_text(column.maximum);
  if (!column.maximum) {
    notice += fmt::format(", out of {} since the sheet states no maximum that can be read",
                          score_text(most));
  }
  notice += '.';
  if (takes_comments(sheet.platform)) notice += ' ' + add_comments(sheet, column, results, cells);
  results.notices.push_back(notice);
  add_warnings(sheet, column, results);
  return {{name, filled_in(sheet, cells)}};
}

}  // namespace kata
