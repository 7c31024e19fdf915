// Who is in the class, from a platform's exported sheet or from any list with a header, however a
// spreadsheet last saved it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "encoding/encoding.hpp"
#include "files/files.hpp"
#include "sheets/table.hpp"

namespace kata {

enum class Platform { plain, git, canvas, moodle, blackboard, brightspace, gradescope };

std::string name_of(Platform platform);

// Titles on a Moodle worksheet, folded, in the languages that we know. It has one or the other.
inline constexpr const char* kMoodleMaximum =
    "maximum grade|bestwertung|note maximale|calificación máxima";
inline constexpr const char* kMoodleScale = "scale|(bewertungs)?skala|barème|escala";

// What a Moodle worksheet says of one submission, as it is written.
struct WorksheetCells {
  std::string status;
  std::string submitted;
  std::string due;
  std::string grade_can_be_changed;

  bool operator==(const WorksheetCells&) const = default;
};

struct Person {
  std::vector<std::size_t> rows;  // In Roster::rows; several if the list repeats them.
  std::string id;                 // On a platform's sheet, the one that its downloads use.
  std::string name;
  std::vector<std::string> keys;  // The id, and any other number, login or address.
  std::string group;
  std::string slip_days;  // That they have left, as it is written.
  WorksheetCells worksheet;
};

struct Roster {
  fs::path file;
  std::string worksheet;                      // If the file is a workbook, the one that is read,
  std::vector<std::string> other_worksheets;  // and those with people too that are not.
  Decoded source;
  char separator = ',';
  std::vector<Row> rows;
  std::optional<std::size_t> header;  // None for a bare list of ids.
  Platform platform = Platform::plain;
  std::vector<Person> people;
  std::vector<std::string> names_without_id;  // On a platform's sheet, these rows are nobody.
};

// Throws a UsageError that names the file and the fault.
Roster read_roster(const fs::path& file);

}  // namespace kata
