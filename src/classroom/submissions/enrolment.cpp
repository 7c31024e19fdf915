#include "submissions/enrolment.hpp"

#include <fmt/format.h>

#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/identities.hpp"
#include "submissions/worksheet.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Every submission, with the members who have it or with nobody.
struct Claims {
  std::vector<std::vector<Student>> by_member;
  std::vector<Student> unowned;
  Places doubtful;  // Members who may be the owner of one of those.
};

std::string names_of(const Places& places, const ClassList& list) {
  std::vector<std::string> names;
  for (const std::size_t place : places) names.push_back(name_and_id(list.members()[place].person));
  return join(names, " or ");
}

void claim(Student student, const Found& found, const ClassList& list, Claims& claims) {
  if (found.places.empty() || (found.places.size() > 1 && !found.is_group)) {
    student.looks.push_back(
        found.places.empty()
            ? fmt::format("Nobody on {} matches this submission.", list.file_names())
            : fmt::format("On {} this could be {}, so it is given to none of them.",
                          list.file_names(), names_of(found.places, list)));
    claims.unowned.push_back(std::move(student));
    claims.doubtful.insert(found.places.begin(), found.places.end());
    return;
  }
  if (!found.is_exact) {
    student.looks.push_back(
        fmt::format("{} is taken to be {}.", student.id, names_of(found.places, list)));
  }
  for (const std::size_t place : found.places) {
    if (found.is_group) student.id = list.members()[place].person.id;
    claims.by_member[place].push_back(student);
  }
}

// A platform has one submission for each account, so two that match one member are two people's.
void refuse_rival_claims(const ClassList& list, Claims& claims) {
  for (std::size_t place = 0; place < claims.by_member.size(); ++place) {
    std::vector<Student>& rivals = claims.by_member[place];
    if (rivals.size() < 2) continue;
    for (Student& student : rivals) {
      student.looks.push_back(
          fmt::format("{} submissions match {} on {}, so none is given that row.", rivals.size(),
                      names_of({place}, list), list.file_names()));
      claims.unowned.push_back(student);
    }
    rivals.clear();
    claims.doubtful.insert(place);
  }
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
    whole.grader_failed |= part.grader_failed;
  }
  return whole;
}

void add_what_the_list_says(const Member& member, Student& student) {
  const Person& person = member.person;
  if (!person.name.empty()) student.name = person.name;
  student.keys.insert(student.keys.end(), person.keys.begin(), person.keys.end());
  student.looks.insert(student.looks.end(), member.looks.begin(), member.looks.end());
  if (member.is_on_sheet) student.sheet_rows = person.rows;
  if (const Match days = match(R"((\d{1,3})([.,]0*)?)", folded(person.slip_days))) {
    student.slip_days = std::stoi(days[1]);
  } else if (!squashed(person.slip_days).empty()) {
    student.deadline.is_in_doubt = true;
    student.looks.push_back(fmt::format("The list's slip days, '{}', cannot be read.",
                                        shortened(person.slip_days, 40)));
  }
  apply_worksheet(person.worksheet, student);
}

std::vector<Student> students_of(Claims claims, const ClassList& list) {
  std::vector<Student> students = std::move(claims.unowned);
  for (std::size_t place = 0; place < list.members().size(); ++place) {
    const Member& member = list.members()[place];
    const bool has_none = claims.by_member[place].empty();
    Student student = merged(std::move(claims.by_member[place]), member.person);
    if (has_none && claims.doubtful.contains(place)) {
      student.refusal =
          "A submission may be this student's, but it cannot be matched with certainty.";
    }
    add_what_the_list_says(member, student);
    students.push_back(std::move(student));
  }
  return students;
}

}  // namespace

void enrol(Download& download, const ClassList& list) {
  if (list.members().empty()) return;
  Claims claims{.by_member = std::vector<std::vector<Student>>(list.members().size())};
  for (const Student& student : download.students) {
    claim(student, list.owner_of(student, download), list, claims);
  }
  if (download.platform > Platform::git) refuse_rival_claims(list, claims);
  download.students = students_of(std::move(claims), list);
  sort_by_unique_id(download.students);
}

}  // namespace kata
