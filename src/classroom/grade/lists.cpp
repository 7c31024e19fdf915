#include "grade/lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/errors.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

Roster read_list(const fs::path& file, std::vector<std::string>& notices) {
  Roster list = read_roster(file);
  const std::string name = file.filename();
  if (!list.other_worksheets.empty()) {
    notices.push_back(fmt::format("Of {}, only the sheet '{}' is read, and not '{}'.", name,
                                  list.worksheet, join(list.other_worksheets, "', '")));
  }
  if (!list.names_without_id.empty()) {
    notices.push_back(fmt::format("These rows of {} have no id, and are left as they are: {}.",
                                  name, join(list.names_without_id, "; ")));
  }
  const auto has_status = [](const Person& person) { return !person.worksheet.status.empty(); };
  if (list.platform == Platform::moodle &&
      std::none_of(list.people.begin(), list.people.end(), has_status)) {
    notices.push_back(
        name + " has no status column that can be read, so drafts and extensions are not known.");
  }
  return list;
}

}  // namespace

ClassLists read_lists(const std::optional<std::string>& roster,
                      const std::optional<std::string>& sheet,
                      const std::optional<std::string>& column) {
  ClassLists lists;
  if (roster) lists.roster = read_list(*roster, lists.notices);
  if (sheet) lists.sheet = read_list(*sheet, lists.notices);
  if (!lists.sheet && lists.roster && (column || lists.roster->platform != Platform::plain)) {
    std::swap(lists.sheet, lists.roster);
  }
  if (column && !lists.sheet) throw UsageError("--column needs the sheet, as --roster or --sheet");
  try {
    if (lists.sheet) lists.column = find_grade_column(*lists.sheet, column);
  } catch (const UsageError& error) {
    if (sheet || column) throw;
    lists.notices.push_back(fmt::format("No sheet is filled in. {}.", error.what()));
  }
  return lists;
}

}  // namespace kata
