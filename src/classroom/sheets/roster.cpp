#include "sheets/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "files/errors.hpp"
#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "sheets/workbook.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kLargestSheet = 32 << 20;
constexpr std::size_t kRowsSearchedForHeader = 30;
constexpr std::size_t kRowsSearchedForAPerson = 3;

// Those before `group` tell who somebody is.
enum class Role {
  id,
  login,
  email,
  name,
  first_name,
  last_name,
  group,
  status,
  submitted,
  due,
  grade_can_be_changed,
  slip_days,
  other
};

// Headers, squashed. Keys are tried in this order for a person's id.
constexpr std::pair<Role, const char*> kHeaders[] = {
    {Role::id,
     "id|identifier|identifiant|identificador|sid|orgdefinedid|rosteridentifier|idnumber|"
     "matrikelnummer|(student|user|sisuser)(id|number|no)"},
    {Role::login,
     "user|username|login|loginid|sisloginid|netid|github(username|login|id)?|benutzername|"
     "studentrepositoryname"},
    {Role::email,
     "(student)?email(address)?|mail|emailadresse|adressedecourriel|direccióndecorreo"},
    {Role::name, "name|student|(student|full)name|vollständigername|nomcomplet|nombrecompleto"},
    {Role::first_name, "(first|given|fore)name|first|vorname|prénom|nombre"},
    {Role::last_name, "(last|family|sur)name|last|nachname|nom|apellidos?"},
    {Role::group, "group|gruppe|groupe|grupo|team"},
    {Role::status, "status|statut|estado"},
    {Role::submitted, "lastmodifiedsubmission"},
    {Role::due, "duedate"},
    {Role::slip_days, "slipdays(left|remaining)?"},
    {Role::grade_can_be_changed,
     "gradecanbechanged|bewertungkanngeändertwerden|lanotepeutêtremodifiée|"
     "lacalificaciónpuedesercambiada"},
};

Role role_of(const Cell& header) {
  const std::string title = squashed(header.value);
  for (const auto& [role, pattern] : kHeaders) {
    if (match(pattern, title)) return role;
  }
  return Role::other;
}

bool any_cell(const Row& row, const char* pattern) {
  return std::any_of(row.cells.begin(), row.cells.end(),
                     [&](const Cell& cell) { return bool(match(pattern, folded(cell.value))); });
}

// Moodle translates every title. In any language, a row opens with a word and a number, such as
// "Participant 1001", and has a maximum with two decimals.
bool has_moodles_shape(const Row& row) {
  constexpr std::size_t kFewestColumns = 7;
  return row.cells.size() >= kFewestColumns && match(R"(\D{4,}\d+)", row.at(0)) &&
         any_cell(row, R"(\d+[.,]\d\d)");
}

// The header is the row, under whichever separator, that has most titles we know.
void find_header(Roster& roster) {
  const std::string_view start = std::string_view(roster.source.text).substr(0, 1 << 16);
  std::ptrdiff_t most_known = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    const std::vector<Row> rows = parse_table(start, separator).rows;
    for (std::size_t row = 0; row < std::min(rows.size(), kRowsSearchedForHeader); ++row) {
      const std::vector<Cell>& cells = rows[row].cells;
      auto known = std::count_if(cells.begin(), cells.end(),
                                 [](const Cell& cell) { return role_of(cell) < Role::group; });
      if (row + 1 < rows.size() && has_moodles_shape(rows[row + 1]) && !rows[row].at(1).empty()) {
        known = std::max<std::ptrdiff_t>(known, 1);
      }
      if (known <= most_known) continue;
      most_known = known;
      roster.separator = separator;
      roster.header = row;
    }
  }
}

Platform platform_of(const Row& header, const Row& first_row) {
  const auto has = [&](const char* pattern) { return any_cell(header, pattern); };
  if (has("end-of-line indicator|orgdefinedid")) return Platform::brightspace;
  if (has("id") && has("section") && has(R"(sis login id|.*\(\d+\))")) return Platform::canvas;
  if (has("username") && has(R"(last access|.*\|\d+)")) return Platform::blackboard;
  const bool worksheet =
      (has(kMoodleMaximum) || has(kMoodleScale)) && any_cell(first_row, R"(\D{4,}\d+)");
  const bool translated = has_moodles_shape(first_row) && role_of(header.cells[0]) == Role::other;
  return worksheet || translated ? Platform::moodle : Platform::plain;
}

// Brightspace's '#', and the ="..." and ' that keep a spreadsheet from changing a value, are not
// data.
std::string data_in(const std::string& cell) {
  const std::string value = composed(trim(replace_all(cell, "\u00A0", " ")));
  if (const Match formula = match("=\"(.*)\"", value)) return formula[1];
  return value.starts_with('#') || value.starts_with('\'') ? value.substr(1) : value;
}

Person person_in(const Row& row, const std::vector<Role>& roles, Platform platform) {
  const auto all = [&](Role role) {
    std::vector<std::string> values;
    for (std::size_t column = 0; column < roles.size(); ++column) {
      if (roles[column] != role) continue;
      if (std::string value = data_in(row.at(column)); !value.empty()) values.push_back(value);
    }
    return values;
  };
  const auto first = [&](Role role) { return all(role).empty() ? "" : all(role).front(); };

  Person person{.group = first(Role::group), .slip_days = first(Role::slip_days)};
  // On any other list, "Status" is about something else.
  if (platform == Platform::moodle || std::count(roles.begin(), roles.end(), Role::submitted) > 0) {
    person.worksheet = {first(Role::status), first(Role::submitted), first(Role::due),
                        first(Role::grade_can_be_changed)};
  }
  const std::string last =
      first(Role::last_name).empty() ? first(Role::name) : first(Role::last_name);
  const bool whole = first(Role::first_name).empty() || contains(first(Role::name), " ");
  person.name = whole && !first(Role::name).empty() ? first(Role::name)
                                                    : trim(first(Role::first_name) + " " + last);
  for (const Role role : {Role::id, Role::login, Role::email}) {
    for (const std::string& key : all(role)) person.keys.push_back(key);
  }
  if (person.keys.empty()) {
    // Canvas's rows of points and posting policies have no id.
    if (platform == Platform::plain) person.id = person.name;
    return person;
  }
  if (const Match number = match(R"(\D*(\d+))", person.keys[0]);
      number && platform == Platform::moodle) {
    person.keys[0] = number[1];
  }
  const bool by_login = platform == Platform::blackboard && !first(Role::login).empty();
  person.id = by_login ? first(Role::login) : person.keys[0];
  return person;
}

std::vector<Role> roles_in(const Roster& roster) {
  if (!roster.header) {
    if (roster.source.text.find_first_of(",;\t") == std::string::npos) return {Role::id};
    throw UsageError(
        "no row names the columns; add a header with id, username, email or name among its titles");
  }
  const Row& header = roster.rows[*roster.header];
  // GitHub's own number for an account could be a classmate's id on another list.
  const bool from_github = any_cell(header, "github_username");
  std::vector<Role> roles;
  for (const Cell& cell : header.cells) {
    roles.push_back(from_github && folded(cell.value) == "github_id" ? Role::other : role_of(cell));
    // These platforms' downloads go by their own id, and not by the institution's.
    const bool has_own_id =
        roster.platform == Platform::canvas || roster.platform == Platform::moodle;
    if (has_own_id && match("sisuserid|idnumber", squashed(cell.value))) roles.back() = Role::login;
  }
  if (roster.platform == Platform::moodle &&
      std::count(roles.begin(), roles.end(), Role::id) == 0) {
    roles[0] = Role::id;
    if (roles.size() > 1 && roles[1] == Role::other) roles[1] = Role::name;
  }
  return roles;
}

// A spreadsheet's footer has its label where the id should be, and no name.
bool is_footer(const Person& person) {
  return match("total|sum|average|mean", squashed(person.id)) &&
         (person.name.empty() || person.name == person.id) && person.keys.size() < 2;
}

void add_row_to(Person& person, const Person& again) {
  person.rows.push_back(again.rows.front());
  for (const std::string& key : again.keys) {
    if (std::count(person.keys.begin(), person.keys.end(), key) == 0) person.keys.push_back(key);
  }
}

void find_people(Roster& roster) {
  std::size_t row = roster.header ? *roster.header + 1 : 0;
  while (row < roster.rows.size() && !any_cell(roster.rows[row], ".+")) ++row;
  // A note may stand between the header and the first person.
  for (std::size_t at = row; at < std::min(roster.rows.size(), row + kRowsSearchedForAPerson);
       ++at) {
    if (!roster.header || roster.platform != Platform::plain) break;
    roster.platform = platform_of(roster.rows[*roster.header], roster.rows[at]);
  }
  const std::vector<Role> roles = roles_in(roster);
  const Person titles =
      roster.header ? person_in(roster.rows[*roster.header], roles, roster.platform) : Person{};
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (; row < roster.rows.size(); ++row) {
    Person person = person_in(roster.rows[row], roles, roster.platform);
    person.rows = {row};
    if (person.id.empty() && !match("|points possible", folded(person.name))) {
      roster.names_without_id.push_back(person.name);
    }
    const bool repeats_header = person.id == titles.id && person.name == titles.name;
    if (squashed(person.id).empty() || repeats_header || is_footer(person)) continue;
    const auto [place, is_new] = places.try_emplace({person.id, person.name}, roster.people.size());
    // Without ids, two rows with one name are two people.
    if (is_new || person.keys.empty()) {
      roster.people.push_back(person);
    } else {
      add_row_to(roster.people[place->second], person);
    }
  }
  if (roster.people.empty()) throw UsageError("it lists nobody");
}

Roster roster_in(const fs::path& file, Decoded source) {
  Roster roster{.file = file, .source = std::move(source)};
  find_header(roster);
  Table table = parse_table(roster.source.text, roster.separator);
  if (table.ends_inside_quotes) throw UsageError("a quote is opened and never closed");
  roster.rows = std::move(table.rows);
  find_people(roster);
  return roster;
}

// A cover or a page of notes reads as a bare list of ids, so a list with a header goes first.
Roster roster_in_workbook(const fs::path& file) {
  const std::vector<Worksheet> sheets = worksheets_of(file);
  if (sheets.size() == 1) {
    Roster roster = roster_in(file, {sheets[0].csv});
    roster.worksheet = sheets[0].name;
    return roster;
  }
  std::vector<Roster> lists;
  for (const Worksheet& sheet : sheets) {
    try {
      lists.emplace_back(roster_in(file, {sheet.csv})).worksheet = sheet.name;
    } catch (const UsageError&) {
      continue;  // It is no class list.
    }
  }
  if (lists.empty()) {
    throw UsageError(
        "none of its sheets lists people under a header with id, username, email or name");
  }
  std::ranges::stable_partition(lists, [](const Roster& list) { return list.header.has_value(); });
  for (const Roster& other : std::span(lists).subspan(1)) {
    if (other.header || !lists[0].header) lists[0].other_worksheets.push_back(other.worksheet);
  }
  return lists[0];
}

Roster parse(const fs::path& file) {
  if (!fs::exists(file) || fs::is_directory(file)) throw UsageError("there is no such file");
  const std::string bytes = read_file(file, kLargestSheet + 1);
  if (bytes.size() > kLargestSheet) throw UsageError("it is over 32 MB, which no class list is");
  if (bytes.starts_with("PK\x03\x04")) return roster_in_workbook(file);
  Decoded source = decode_text(bytes);
  if (contains(source.text, std::string(1, '\0'))) {
    throw UsageError(
        "it is an old or locked workbook, or another binary file; save it as .xlsx or CSV");
  }
  return roster_in(file, std::move(source));
}

}  // namespace

std::string name_of(Platform platform) {
  constexpr const char* kNames[] = {"plain",      "git",         "Canvas",    "Moodle",
                                    "Blackboard", "Brightspace", "Gradescope"};
  return kNames[static_cast<int>(platform)];
}

Roster read_roster(const fs::path& file) {
  try {
    return parse(file);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace kata
