#include "submissions/enrolment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/identities.hpp"
#include "support/text.hpp"

namespace kata {
namespace {

using People = std::set<std::size_t>;  // Places in Roster::people.

// A spreadsheet drops an id's leading zeros, or gives it decimals; an address starts with a login.
std::string loosened(const std::string& key) {
  const Match number = match(R"(0*(\d+?)([.,]00?)?)", key);
  return number ? number[1] : folded(key.substr(0, key.find('@')));
}

class Directory {
 public:
  explicit Directory(const Roster& roster) {
    for (std::size_t place = 0; place < roster.people.size(); ++place) {
      const Person& person = roster.people[place];
      const auto add = [&](const char* kind, const std::string& key) {
        if (!key.empty()) index_[{kind, key}].insert(place);
      };
      add("id", folded(person.id));
      add("loose id", loosened(person.id));
      add("group", squashed(person.group));
      for (const std::string& key : person.keys) {
        add("key", folded(key));
        add("loose key", loosened(key));
      }
      // The family name may come first or last, and be of several words.
      std::vector<std::string> words = words_of(person.name);
      for (std::size_t turn = 0; turn < words.size(); ++turn) {
        add("name", join(words, ""));
        add("loose name", without_accents(join(words, "")));
        std::rotate(words.begin(), words.begin() + 1, words.end());
      }
    }
  }

  People find(const std::string& kind, const std::string& key) const {
    const auto found = index_.find({kind, key});
    return found == index_.end() ? People{} : found->second;
  }

 private:
  std::map<std::pair<std::string, std::string>, People> index_;
};

struct Found {
  People people;
  bool is_group = false;
  bool is_exact = true;
};

Found by_key(const Directory& directory, const Student& student) {
  std::vector<std::string> keys = student.keys;
  keys.insert(keys.begin(), student.id);
  for (const std::string kind : {"id", "key", "loose key"}) {
    for (const std::string& key : keys) {
      People people = directory.find(kind, kind == "loose key" ? loosened(key) : folded(key));
      if (!people.empty()) return {people};
    }
  }
  return {};
}

Found by_name(const Directory& directory, const std::string& name) {
  if (People people = directory.find("name", squashed(name)); !people.empty()) return {people};
  return {.people = directory.find("loose name", without_accents(squashed(name))),
          .is_exact = false};
}

// A folder or a file may hold more than the login: "queens-ada", "ada_bitmask", "ada (1)". The
// longest part that is somebody's wins.
Found by_part(const Directory& directory, const std::string& label, bool is_clone) {
  std::vector<std::size_t> starts{0};
  std::vector<std::size_t> ends{label.size()};
  for (std::size_t at = 0; at < label.size(); ++at) {
    if (!contains("-_ (", label.substr(at, 1))) continue;
    starts.push_back(at + 1);
    if (!is_clone) ends.push_back(at);
  }
  std::map<std::size_t, People> by_length;
  for (const std::size_t start : starts) {
    for (const std::size_t end : ends) {
      if (end <= start) continue;
      const std::string part = label.substr(start, end - start);
      if (match(R"(\d{1,3}\)?)", part)) continue;  // The number of a copy or an exercise.
      People people = directory.find("loose key", loosened(part));
      if (people.empty()) people = directory.find("name", squashed(part));
      if (!people.empty()) by_length[part.size()].merge(people);
    }
  }
  if (by_length.empty()) return {};
  return {.people = by_length.rbegin()->second, .is_exact = is_clone};
}

Found look_up(const Directory& directory, const Student& student, Platform download,
              Platform roster) {
  if (download == Platform::moodle) {
    // A group's number is from another series than the participants', so its name is asked first.
    if (People team = directory.find("group", squashed(student.name)); !team.empty())
      return {team, true};
  }
  if (download == roster && download != Platform::plain && download != Platform::brightspace) {
    const People people = directory.find("id", folded(student.id));
    return {people.empty() ? directory.find("loose id", loosened(student.id)) : people};
  }
  if (download == Platform::moodle || download == Platform::brightspace) {
    // Their numbers are internal, and could be anybody's on another list.
    Found found = by_name(directory, student.name);
    if (found.people.empty()) found = by_part(directory, student.name, false);
    return found;
  }
  Found found = by_key(directory, student);
  if (found.people.empty())
    found = by_name(directory, student.name.empty() ? student.id : student.name);
  if (found.people.empty() && download <= Platform::git) {
    found = by_part(directory, student.id, download == Platform::git);
  }
  return found;
}

std::string shown(const Person& person) {
  return person.name.empty() || person.name == person.id
             ? person.id
             : fmt::format("{} ({})", person.name, person.id);
}

// Several plain files or folders of one student become one submission.
Student merged(std::vector<Student> parts, const Person& person) {
  if (parts.size() == 1) return std::move(parts[0]);
  Student whole{.id = person.id};
  for (Student& part : parts) {
    for (File& file : part.files) {
      if (stem_of(file.path) != part.id) file.path = part.id + "/" + file.path;
      whole.files.push_back(std::move(file));
    }
    whole.keys.push_back(part.id);
    whole.looks.insert(whole.looks.end(), part.looks.begin(), part.looks.end());
    if (!part.refusal.empty()) whole.refusal = part.refusal;
  }
  return whole;
}

Student enrolled(Student student, const Person& person, bool is_sheet) {
  if (!person.name.empty()) student.name = person.name;
  student.keys.insert(student.keys.end(), person.keys.begin(), person.keys.end());
  if (is_sheet) student.sheet_row = person.row;
  for (File& file : student.files) {
    if (!file.submitted) file.submitted = parse_moment(person.submitted);
  }
  return student;
}

}  // namespace

void enrol(Download& download, const Roster& roster, bool is_sheet) {
  const Directory directory(roster);
  const std::string list = roster.file.filename();
  std::vector<std::vector<Student>> claimants(roster.people.size());
  std::vector<Student> students;
  People doubtful;
  for (Student& student : download.students) {
    const Found found = look_up(directory, student, download.platform, roster.platform);
    std::vector<std::string> names;
    for (const std::size_t place : found.people) names.push_back(shown(roster.people[place]));
    if (found.people.empty()) {
      student.looks.push_back(fmt::format("Nobody on {} matches this submission.", list));
      students.push_back(std::move(student));
    } else if (found.people.size() > 1 && !found.is_group) {
      student.looks.push_back(fmt::format("On {} this could be {}, so it is given to none of them.",
                                          list, join(names, " or ")));
      students.push_back(std::move(student));
      doubtful.insert(found.people.begin(), found.people.end());
    } else {
      if (!found.is_exact)
        student.looks.push_back(fmt::format("{} is taken to be {}.", student.id, names[0]));
      for (const std::size_t place : found.people) {
        if (found.is_group) student.id = roster.people[place].id;
        claimants[place].push_back(student);
      }
    }
  }
  for (std::size_t place = 0; place < roster.people.size(); ++place) {
    const Person& person = roster.people[place];
    std::vector<Student>& claims = claimants[place];
    if (claims.size() > 1 && download.platform > Platform::git) {
      for (Student& student : claims) {
        student.looks.push_back(
            fmt::format("{} submissions match {} on {}, so none is given that row.", claims.size(),
                        shown(person), list));
        students.push_back(student);
      }
      claims.clear();
      doubtful.insert(place);
    }
    Student student = merged(std::move(claims), person);
    if (student.files.empty() && student.refusal.empty() && doubtful.contains(place)) {
      student.refusal =
          "A submission may be this student's, but it cannot be matched with certainty.";
    }
    students.push_back(enrolled(std::move(student), person, is_sheet));
  }
  download.students = std::move(students);
  sort_by_unique_id(download.students);
}

}  // namespace kata
