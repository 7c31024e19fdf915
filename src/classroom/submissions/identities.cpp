#include "submissions/identities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/gradescope.hpp"
#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Labels are translated, so lines are known by their shape. The members come first, before
// anything that a student typed.
std::vector<Student> members_in(const std::vector<std::string>& receipt) {
  std::vector<Student> members;
  for (const std::string& line : receipt) {
    const Match member = match(R"([^:]+: *(.*) \(([^ ()]+)\)\s*)", line);
    if (!member || (!members.empty() && !line.starts_with(split(receipt[0], ':')[0]))) break;
    members.push_back({.id = member[2], .name = member[1]});
  }
  return members;
}

// A stored name can be mangled. The receipt has the original on the line before it.
void restore_names(const std::vector<std::string>& receipt, const File& attempt, Files& files) {
  const auto value = [](const std::string& line) {
    return std::string(trim(line.substr(line.find(':') + 1)));
  };
  for (std::size_t at = 1; at < receipt.size(); ++at) {
    if (!receipt[at].starts_with('\t') || !receipt[at - 1].starts_with('\t')) continue;
    const std::string original = File{clean_path(value(receipt[at - 1]))}.name();
    for (File& file : files) {
      const bool named = composed(value(receipt[at])) == stem_of(attempt.path) + "_" + file.path;
      if (named && !original.empty() && original != "..") file.path = original;
    }
  }
}

// What all the names have in common, up to an underscore, is the assignment's title.
std::size_t title_length(const std::vector<Student>& students) {
  const std::string& first = students.front().id;
  const std::string& last = students.back().id;
  const auto shared = std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first;
  return std::string(first.begin(), shared).rfind('_') + 1;
}

std::vector<Student> from_blackboard(const std::vector<Student>& attempts) {
  std::size_t title = title_length(attempts);
  std::vector<std::vector<Student>> members(attempts.size());
  std::vector<Files> files(attempts.size());
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    files[i] = attempts[i].files;
    for (const File& file : attempts[i].files) {
      if (!file.is_receipt) continue;
      const std::vector<std::string> receipt = split(source_of(file), '\n');
      restore_names(receipt, file, files[i]);
      members[i] = members_in(receipt);
      if (members[i].size() == 1 && attempts[i].id.ends_with("_" + members[i][0].id)) {
        title = attempts[i].id.size() - members[i][0].id.size();
      }
    }
    std::erase_if(files[i], [](const File& file) { return file.is_receipt; });
  }
  std::vector<Student> students;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const std::string& id = attempts[i].id;
    if (members[i].empty()) members[i].push_back({.id = id.substr(title < id.size() ? title : 0)});
    for (Student& member : members[i]) {
      member.files = files[i];
      students.push_back(std::move(member));
    }
  }
  return students;
}

std::vector<Student> from_gradescope(std::vector<Student> folders, const Files& files) {
  std::map<std::string, GradescopeEntry> entries;
  for (const File& file : files) {
    if (file.path == "submission_metadata.yml") entries = read_gradescope_metadata(file.stored);
  }
  std::map<std::string, Student> by_folder;
  for (const auto& [folder, entry] : entries) by_folder[folder].id = folder;
  for (Student& folder : folders) by_folder[folder.id] = std::move(folder);

  std::vector<Student> students;
  for (auto& [name, folder] : by_folder) {
    const GradescopeEntry& entry = entries[name];
    for (File& file : folder.files) file.submitted = entry.created;
    if (entry.submitters.empty()) {
      folder.looks.emplace_back("Gradescope's metadata names nobody for this submission.");
      students.push_back(folder);
    }
    for (const Submitter& who : entry.submitters) {
      const std::string id = !who.sid.empty() ? who.sid : !who.email.empty() ? who.email : name;
      students.push_back({.id = id, .name = who.name, .keys = {who.email}, .files = folder.files});
    }
  }
  return students;
}

// Any part of ASSIGNMENT-LOGIN can hold '-', so only a prefix that the root's name gives is taken
// off.
void strip_assignment(std::vector<Student>& students, const std::string& root) {
  const Match assignment = match("(.+)[-_]submissions(_.*)?", root);
  if (!assignment) return;
  const std::string prefix = assignment[1] + "-";
  for (Student& student : students) {
    if (!student.id.starts_with(prefix) || student.id == prefix) continue;
    student.keys.push_back(student.id);
    student.id.erase(0, prefix.size());
  }
}

}  // namespace

void identify_students(Download& download, const Files& files, const std::string& root) {
  std::vector<Student>& students = download.students;
  if (download.platform == Platform::blackboard) students = from_blackboard(students);
  if (download.platform == Platform::gradescope) students = from_gradescope(students, files);
  if (download.platform <= Platform::git) strip_assignment(students, root);
  sort_by_unique_id(students);
}

const Student* student_meant(std::string_view typed, const std::vector<Student>& students) {
  const std::string wanted = composed(trim(typed));
  if (const auto exact = std::ranges::find(students, wanted, &Student::id); exact != students.end())
    return &*exact;
  const auto loosely = [](const std::string& key) {
    const std::string plain = folded(key);  // Our sheets put ' before what looks like a formula.
    return plain.substr(std::min(plain.find_first_not_of("0'"), plain.size()));
  };
  for (const bool is_loose : {false, true}) {
    const auto fits = [&](const std::string& key) {
      return !key.empty() && (is_loose ? loosely(key) == loosely(wanted) : key == wanted);
    };
    std::vector<const Student*> owners;
    for (const Student& student : students) {
      if (fits(student.id) || std::ranges::any_of(student.keys, fits)) owners.push_back(&student);
    }
    if (!owners.empty()) return owners.size() == 1 ? owners[0] : nullptr;
  }
  return nullptr;
}

void sort_by_unique_id(std::vector<Student>& students) {
  const auto by_id = [](const Student& a, const Student& b) { return a.id < b.id; };
  std::stable_sort(students.begin(), students.end(), by_id);
  std::map<std::string, int> count;
  for (const Student& student : students) ++count[student.id];
  std::map<std::string, int> seen;
  for (Student& student : students) {
    if (count[student.id] == 1) continue;
    student.looks.push_back(
        fmt::format("{} entries have the id {}.", count[student.id], student.id));
    student.keys.push_back(student.id);
    if (const int number = ++seen[student.id]; number > 1) student.id += fmt::format("~{}", number);
  }
  std::stable_sort(students.begin(), students.end(), by_id);
}

}  // namespace kata
