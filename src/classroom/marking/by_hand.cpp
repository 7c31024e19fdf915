#include "marking/by_hand.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "sheets/gradebook.hpp"
#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/identities.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string title_of(const HandPart& part) {
  return fmt::format("{} (of {})", part.name, score_text(part.points));
}

std::size_t column_of(const Roster& sheet, const HandPart& part) {
  const std::vector<Cell>& titles = sheet.rows[sheet.header.value_or(0)].cells;
  for (std::size_t at = 0; at < titles.size(); ++at) {
    const std::string& title = titles[at].value;
    for (const std::string& name : {title, title.substr(0, title.rfind('('))}) {
      if (squashed(name) == squashed(part.name)) return at;
    }
  }
  throw UsageError(fmt::format(
      "it has no column '{}'; add one, or delete the file to get a new one", title_of(part)));
}

// Two decimals at most, since 1,250 could be either of two numbers.
double points_in(const std::string& cell, const HandPart& part, const Person& person) {
  const Match number = match(R"(\+?(\d{0,6})(?:[.,](\d\d?)0*)?)", folded(cell));
  const bool has_digits = number && !(number[1] + number[2]).empty();
  const double points = has_digits ? std::stod("0" + number[1] + '.' + number[2]) : -1;
  if (points < 0 || points > part.points) {
    throw UsageError(fmt::format("{} has '{}' for {}, which takes a number from 0 to {}", person.id,
                                 shortened(cell, 40), part.name, score_text(part.points)));
  }
  return points;
}

// A list that repeats a student may do so only to say more, or the same again.
ByHand row_of(const Person& person, const Roster& sheet, const std::vector<HandPart>& parts,
              const std::vector<std::size_t>& columns, ByHand given) {
  for (const std::size_t row : person.rows) {
    for (std::size_t at = 0; at < parts.size(); ++at) {
      const std::string cell = sheet.rows[row].at(columns[at]);
      if (folded(cell).empty()) continue;
      const double points = points_in(cell, parts[at], person);
      if (given.points.try_emplace(parts[at].name, points).first->second != points)
        throw UsageError(
            fmt::format("{} has two rows that differ in {}", person.id, parts[at].name));
    }
    const std::string comment = replace_all(sheet.rows[row].at(columns.back()), "\r\n", "\n");
    if (!trim(comment).empty() && !contains(given.comment, trim(comment)))
      given.comment = trim(given.comment + '\n' + comment);
  }
  return given;
}

}  // namespace

std::string blank_hand_sheet(const std::vector<HandPart>& parts,
                             const std::vector<Student>& students) {
  std::string text = "id,name,";
  for (const HandPart& part : parts) text += text_cell(title_of(part)) + ',';
  text += "comment\r\n";
  for (const Student& student : students) {
    text += text_cell(student.id) + ',' + text_cell(student.name) +
            std::string(parts.size() + 1, ',') + "\r\n";
  }
  return for_spreadsheets(text);
}

std::map<std::string, ByHand> read_hand_sheet(const fs::path& file,
                                              const std::vector<HandPart>& parts,
                                              const std::vector<Student>& students) {
  const Roster sheet = read_roster(file);
  try {
    std::vector<std::size_t> columns;
    columns.reserve(parts.size() + 1);
    for (const HandPart& part : parts) columns.push_back(column_of(sheet, part));
    columns.push_back(column_titled(sheet, "comments?").value_or(std::string::npos));
    std::map<std::string, ByHand> by_id;
    for (const Person& person : sheet.people) {
      if (const Student* student = student_meant(person.id, students)) {
        by_id[student->id] = row_of(person, sheet, parts, columns, by_id[student->id]);
      } else if (const ByHand row = row_of(person, sheet, parts, columns, {});
                 !row.points.empty() || !row.comment.empty()) {
        throw UsageError(
            fmt::format("no student has the id '{}'; grades.csv has the ids", person.id));
      }
    }
    return by_id;
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", shown_path(file), error.what()));
  }
}

}  // namespace kata
