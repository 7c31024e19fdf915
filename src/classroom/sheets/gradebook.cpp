#include "sheets/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/errors.hpp"
#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr const char* kOurSubject = "queen";

// The last '.' or ',' is the decimal mark, unless three digits follow it: then it groups thousands.
// Moodle never groups, and shows as many decimals as the course has set.
std::optional<double> number_in(std::string_view text, Platform platform) {
  const Match number =
      match(platform == Platform::moodle ? R"((\d[\d.,' ]*?)(?:[.,](\d+))?)"
                                         : R"((\d[\d.,' ]*?)(?:[.,](\d\d?|\d{4,}))?)",
            trim(text));
  if (!number || text.size() > 20) return std::nullopt;
  std::string whole = number[1];
  std::erase_if(whole, [](char c) { return c < '0' || c > '9'; });
  return std::stod(whole + "." + number[2]);
}

const char* assignment_title(Platform platform) {
  switch (platform) {
    case Platform::canvas:
      return R"(.*\(\d+\))";
    case Platform::blackboard:
      return R"((?!(weighted )?total \[|.*\[total pts: up to ).*\|\d+)";
    case Platform::brightspace:
      return ".* points grade( <.*>)?";
    default:
      return "grade|score|mark|points|bewertung|note|calificación";
  }
}

// None if its title is in a language that we do not know; it then follows the grade.
std::optional<std::size_t> moodles_known_maximum(const Roster& sheet) {
  return column_titled(sheet, kMoodleMaximum);
}

// The cell or the part of the title that says what the assignment is out of.
std::string maximum_text(const Roster& sheet, const GradeColumn& column) {
  const Match in_title = match(R"(.*(?:Total Pts: |MaxPoints:)([\d.,]+).*)", column.title);
  if (in_title) return in_title[1];
  const std::size_t moodles = moodles_known_maximum(sheet).value_or(column.index + 1);
  const std::size_t first_person = sheet.people.front().rows.front();
  for (std::size_t at = sheet.header.value_or(0) + 1; at < sheet.rows.size(); ++at) {
    const Row& row = sheet.rows[at];
    const std::string text =
        folded(row.at(sheet.platform == Platform::moodle ? moodles : column.index));
    const bool states_it = sheet.platform == Platform::moodle ||
                           (sheet.platform == Platform::canvas && at < first_person) ||
                           std::any_of(row.cells.begin(), row.cells.end(), [](const Cell& cell) {
                             return folded(cell.value) == "points possible";
                           });
    if (states_it && number_in(text, sheet.platform)) return text;
  }
  return "";
}

char decimal_mark(const Roster& sheet, const GradeColumn& column) {
  const std::string pattern =
      sheet.platform == Platform::moodle ? R"(\d+([.,])\d+)" : R"(\d+([.,])\d\d?)";
  if (const Match maximum = match(pattern, maximum_text(sheet, column))) return maximum[1][0];
  for (const Row& row : sheet.rows) {
    for (const Cell& cell : row.cells) {
      if (const Match number = match(pattern, cell.value)) return number[1][0];
    }
  }
  // Spreadsheets separate with semicolons where the comma is the decimal mark.
  return sheet.separator == ';' ? ',' : '.';
}

template <class Test>
std::vector<GradeColumn> columns_where(const std::vector<GradeColumn>& columns, Test test) {
  std::vector<GradeColumn> found;
  std::copy_if(columns.begin(), columns.end(), std::back_inserter(found),
               [&](const GradeColumn& column) { return test(folded(column.title)); });
  return found;
}

// In any language, a scale's words stand where the maximum would.
bool is_graded_by_scale(const Roster& sheet, const GradeColumn& column) {
  if (sheet.platform != Platform::moodle || moodles_known_maximum(sheet)) return false;
  return match(kMoodleScale, folded(sheet.rows[sheet.header.value_or(0)].at(column.index + 1))) ||
         maximum_text(sheet, column).empty();
}

void require_takes_numbers(const Roster& sheet, const GradeColumn& column) {
  if (is_graded_by_scale(sheet, column)) {
    throw UsageError(fmt::format(
        "{}: the assignment is graded by a scale, so Moodle would discard numbers; set its grade "
        "type to Point and download the worksheet again",
        sheet.file.string()));
  }
  if (contains(folded(column.title), "[total pts: up to ")) {
    throw UsageError(
        fmt::format("{}: Blackboard calculates the column '{}' from others; give --column another",
                    sheet.file.string(), column.title));
  }
}

// The only assignment on a sheet may be last week's.
void require_free_or_ours(const Roster& sheet, const GradeColumn& column) {
  const std::string title = folded(column.title);
  if (contains(title, kOurSubject) || match(assignment_title(Platform::plain), title)) return;
  const auto graded = std::count_if(sheet.people.begin(), sheet.people.end(), [&](const Person& p) {
    return held_grade(sheet, column, p.rows.front()).kind == HeldGrade::Kind::grade;
  });
  if (graded == 0) return;
  throw UsageError(fmt::format(
      "{0}: the column '{1}' already has {2} and may be another assignment's; if it is this one's, "
      "give --column {3}",
      sheet.file.string(), column.title, counted(graded, "grade"), shell_word(column.title)));
}

}  // namespace

GradeColumn find_grade_column(const Roster& sheet, const std::optional<std::string>& wanted) {
  std::vector<GradeColumn> all;
  if (sheet.header) {
    for (const Cell& cell : sheet.rows[*sheet.header].cells)
      all.push_back({all.size(), cell.value});
  }
  const auto assignments = columns_where(all, [&](const std::string& title) {
    return bool(match(assignment_title(sheet.platform), title));
  });
  const std::string part = folded(wanted.value_or(kOurSubject));
  const auto has_part = [&](const std::string& title) { return contains(title, part); };
  auto found = wanted ? columns_where(all, [&](const std::string& title) { return title == part; })
                      : assignments;
  if (found.size() != 1) found = columns_where(assignments, has_part);
  if (found.empty() && wanted) found = columns_where(all, has_part);
  if (found.size() != 1) {
    std::vector<std::string> titles;
    for (const GradeColumn& column : assignments.empty() ? all : assignments) {
      titles.push_back("'" + column.title + "'");
    }
    throw UsageError(fmt::format("{}: which column takes the grades? Give --column with one of {}",
                                 sheet.file.string(), join(titles, ", ")));
  }
  GradeColumn column = found.front();
  require_takes_numbers(sheet, column);
  if (!wanted) require_free_or_ours(sheet, column);
  column.maximum = number_in(maximum_text(sheet, column), sheet.platform);
  if (column.maximum == 0) column.maximum.reset();
  column.decimal_mark = decimal_mark(sheet, column);
  return column;
}

std::string unusual_display(const GradeColumn& column) {
  const Match display = match(R"(.*\[Total Pts: [\d.,]+ ([^\]]+)\] ?\|\d+)", column.title);
  return display && display[1] != "Score" ? display[1] : "";
}

HeldGrade held_grade(const Roster& sheet, const GradeColumn& column, std::size_t row) {
  const std::string text(trim(sheet.rows[row].at(column.index)));
  if (match("-*|in progress", folded(text))) return {};
  if (match("needs (grading|marking)", folded(text))) return {HeldGrade::Kind::awaited, text};
  if (match("ex|excused|exempt(ed)?", folded(text))) return {HeldGrade::Kind::excused, text};
  return {HeldGrade::Kind::grade, text, number_in(text, sheet.platform)};
}

std::string grade_text(const GradeColumn& column, double score) {
  return replace_all(score_text(score), ".", std::string(1, column.decimal_mark));
}

std::optional<std::size_t> column_titled(const Roster& sheet, const std::string& pattern) {
  if (!sheet.header) return std::nullopt;
  const std::vector<Cell>& titles = sheet.rows[*sheet.header].cells;
  const auto found = std::ranges::find_if(
      titles, [&](const Cell& title) { return bool(match(pattern, folded(title.value))); });
  return found == titles.end() ? std::nullopt : std::optional<std::size_t>(found - titles.begin());
}

std::string filled_in(const Roster& sheet, const NewCells& cells) {
  const std::string& text = sheet.source.text;
  std::vector<Replacement> replacements;
  for (const auto& [row, by_column] : cells) {
    const std::vector<Cell>& old = sheet.rows[row].cells;
    std::size_t width = old.size();
    for (const auto& [column, value] : by_column) {
      const Cell& cell = old[std::min(column, old.size() - 1)];
      const bool was_quoted = cell.begin < cell.end && text[cell.begin] == '"';
      const bool would_split =
          value.find_first_of(std::string("\"\r\n ") + sheet.separator) != std::string::npos;
      const std::string written = was_quoted || would_split ? quoted_cell(value) : value;
      if (column < old.size()) {
        replacements.push_back({cell.begin, cell.end - cell.begin, written});
      } else {  // A spreadsheet may have dropped the empty cells at the end of a row.
        replacements.push_back(
            {cell.end, 0, std::string(column + 1 - width, sheet.separator) + written});
        width = column + 1;
      }
    }
  }
  return encode_text(with_replacements(text, replacements), sheet.source.encoding);
}

}  // namespace kata
