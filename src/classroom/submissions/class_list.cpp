#include "submissions/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "text/text.hpp"

namespace kata {
namespace {

// Where a key fits two rows, the name may tell them apart.
Found by_keys(const Person& person, const Directory& sheet) {
  const Found found = sheet.with_keys_of(person);
  if (found.places.size() < 2) return found;
  const Places named = sheet.with_name(person.name).places;
  Places both;
  std::set_intersection(found.places.begin(), found.places.end(), named.begin(), named.end(),
                        std::inserter(both, both.end()));
  return both.empty() ? found : Found{both};
}

// For each person on the roster, their place on the sheet. Students choose their GitHub login and
// name, so any match but the id's counts only for a row that nobody else could claim; and where ids
// do for most of the class, it deserves a look.
std::vector<Found> places_on_sheet(const Roster& roster, const Directory& sheet) {
  std::vector<Found> found;
  Places by_id;  // On the roster.
  std::map<std::size_t, int> claims;
  for (const Person& person : roster.people) {
    Found best = by_keys({.id = person.id, .name = person.name, .keys = {person.id}}, sheet);
    if (!best.places.empty()) by_id.insert(found.size());
    if (best.places.empty()) best = by_keys(person, sheet);
    if (best.places.empty()) best = sheet.with_name(person.name);
    for (const std::size_t place : best.places) ++claims[place];
    found.push_back(best);
  }
  for (std::size_t at = 0; at < found.size(); ++at) {
    Places& places = found[at].places;
    if (places.size() != 1) places.clear();
    if (places.empty() || by_id.contains(at)) continue;
    if (claims[*places.begin()] > 1) places.clear();
    if (2 * by_id.size() >= found.size()) found[at].is_exact = false;
  }
  return found;
}

}  // namespace

ClassList::ClassList(const std::optional<Roster>& roster, const std::optional<Roster>& sheet) {
  if (sheet) {
    Source source{sheet->file.filename(), sheet->platform, Directory(*sheet)};
    for (const Person& person : sheet->people) {
      source.member_at.push_back(members_.size());
      members_.push_back({.person = person, .is_on_sheet = true});
    }
    sources_.push_back(std::move(source));
  }
  if (roster) add_roster(*roster, sheet);
}

void ClassList::add_roster(const Roster& roster, const std::optional<Roster>& sheet) {
  const std::vector<Found> on_sheet = sheet ? places_on_sheet(roster, sources_[0].directory)
                                            : std::vector<Found>(roster.people.size());
  Source source{roster.file.filename(), roster.platform, Directory(roster)};
  for (std::size_t at = 0; at < roster.people.size(); ++at) {
    const Person& person = roster.people[at];
    if (on_sheet[at].places.empty()) {
      source.member_at.push_back(members_.size());
      members_.push_back({.person = person});
      continue;
    }
    source.member_at.push_back(*on_sheet[at].places.begin());
    Member& member = members_[source.member_at.back()];
    if (!on_sheet[at].is_exact) {
      member.looks.push_back(fmt::format("{} on {} is taken to be {}.", name_and_id(person),
                                         source.file_name, name_and_id(member.person)));
    }
    Person& joined = member.person;
    joined.keys.insert(joined.keys.end(), person.keys.begin(), person.keys.end());
    if (joined.name.empty()) joined.name = person.name;
    if (joined.slip_days.empty()) joined.slip_days = person.slip_days;
    if (joined.worksheet == WorksheetCells{}) joined.worksheet = person.worksheet;
  }
  sources_.insert(sources_.begin(), std::move(source));
}

Found ClassList::owner_of(const Student& student, const Download& download) const {
  Found best;
  for (const Source& source : sources_) {
    Found found = source.directory.owner_of(student, download);
    if (found.places.empty()) continue;
    Places members;
    for (const std::size_t place : found.places) members.insert(source.member_at[place]);
    found.places = members;
    // A platform's own sheet knows the ids in its download better than any other list.
    if (source.platform == download.platform && source.platform != Platform::plain) return found;
    if (best.places.empty() || (found.is_exact && !best.is_exact)) best = found;
  }
  return best;
}

std::string ClassList::file_names() const {
  std::vector<std::string> names;
  names.reserve(sources_.size());
  for (const Source& source : sources_) names.push_back(source.file_name);
  return join(names, " or ");
}

std::string name_and_id(const Person& person) {
  return person.name.empty() || person.name == person.id
             ? person.id
             : fmt::format("{} ({})", person.name, person.id);
}

}  // namespace kata
