// A platform's exported sheet with some cells filled in. Every other byte stays as it was.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "sheets/roster.hpp"

namespace kata {

struct GradeColumn {
  std::size_t index = 0;
  std::string title;
  std::optional<double> maximum;  // If the sheet states one.
  char decimal_mark = '.';
};

// The column whose title is or contains `wanted`; without that, the sheet's only assignment, or
// its only one with "queen" in the title. Throws a UsageError that says what to do if there is no
// such column, if it cannot take a number, or if a guess would replace another subject's grades.
GradeColumn find_grade_column(const Roster& sheet, const std::optional<std::string>& wanted);

// How Blackboard displays the column, such as "Percentage"; empty if as plain points.
std::string unusual_display(const GradeColumn& column);

// What a grade's cell holds before we fill it.
struct HeldGrade {
  enum class Kind { nothing, awaited, excused, grade };  // Awaited: "Needs Grading".

  Kind kind = Kind::nothing;
  std::string text;
  std::optional<double> number;  // A grade can also be a letter or a word.
};

HeldGrade held_grade(const Roster& sheet, const GradeColumn& column, std::size_t row);

std::string grade_text(const GradeColumn& column, double score);

// The first whose folded title matches the pattern.
std::optional<std::size_t> column_titled(const Roster& sheet, const std::string& pattern);

// Values by row, and then by column.
using NewCells = std::map<std::size_t, std::map<std::size_t, std::string>>;

// The sheet's bytes, with those in them.
std::string filled_in(const Roster& sheet, const NewCells& cells);

}  // namespace kata
