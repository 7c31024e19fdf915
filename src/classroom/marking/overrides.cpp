#include "marking/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sheets/pattern.hpp"
#include "submissions/identities.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const std::vector<std::string>& keys_of_effects() {
  static const std::vector<std::string> keys{
      "score", "adjust", "extra_credit", "file", "corrected_file", "days_late", "due", "slip_days"};
  return keys;
}

// A date alone lasts to its end.
Moment read_deadline(const Setting& setting) {
  const std::string text = setting.as_written();
  const auto due = parse_moment(match(R"(\d{4}-\d\d-\d\d)", text) ? text + " 23:59:59" : text);
  if (!due) setting.fail("due must be a date, such as 2026-03-05 or 2026-03-05T17:00:00");
  return *due;
}

// Returns the most that the override's kata, or the whole submission, can earn.
double read_scope(const Setting& entry, const Rubric& rubric, Override& result) {
  const Setting* kata = entry.find("kata");
  if (kata == nullptr) return rubric.max_score();
  result.kata = lower_case(kata->text());
  if (const Setting* days = entry.find("slip_days"))
    days->fail("slip_days are for all of a student's katas; leave out kata");
  for (const AssignedKata& assigned : rubric.katas) {
    if (assigned.kata.name == result.kata) return assigned.points;
  }
  kata->fail(fmt::format("'{}' is not being graded", result.kata));
}

void read_files(const Setting& entry, const Rubric& rubric, const fs::path& folder,
                Override& result) {
  if (const Setting* file = entry.find("file")) result.file = file->text();
  if (const Setting* file = entry.find("corrected_file")) {
    result.corrected_file = fs::absolute(folder / replace_all(file->text(), "\\", "/"));
    if (!fs::is_regular_file(*result.corrected_file)) {
      file->fail(fmt::format("there is no file {}; a path starts from the folder of this file",
                             shown_path(*result.corrected_file)));
    }
  }
  if ((result.file || result.corrected_file) && result.kata.empty() && rubric.katas.size() > 1)
    entry.fail("a file needs a kata beside it");
}

Override read_override(const Setting& entry, const Rubric& rubric, const fs::path& folder,
                       const std::vector<Student>& students) {
  std::vector<std::string> keys = keys_of_effects();
  keys.insert(keys.end(), {"student", "kata", "comment", "reason"});
  entry.table(keys);
  const Setting* typed = entry.find("student");
  if (typed == nullptr) entry.fail("an override needs a student");
  const Student* student = student_meant(typed->as_written(), students);
  if (student == nullptr)
    typed->fail(
        fmt::format("no student has the id '{}'; grades.csv has the ids", typed->as_written()));
  Override result{.student = student->id, .place = entry.place()};

  const double most = read_scope(entry, rubric, result);
  if (const Setting* part = entry.find("score")) result.score = part->number(0, most);
  if (const Setting* part = entry.find("adjust")) result.adjust = part->number(-most, most);
  if (const Setting* part = entry.find("extra_credit")) result.extra_credit = part->number(0, most);
  if (const Setting* part = entry.find("comment")) result.comment = trim(part->text());
  if (const Setting* part = entry.find("days_late"))
    result.days_late = part->whole_number(0, kMostDays);
  if (const Setting* part = entry.find("slip_days"))
    result.slip_days = part->whole_number(0, kMostDays);
  if (const Setting* part = entry.find("due")) result.due = read_deadline(*part);
  if (const Setting* part = entry.find("reason")) result.reason = part->text();
  read_files(entry, rubric, folder, result);

  std::vector<std::string> effects;
  for (const std::string& key : keys_of_effects()) {
    if (const Setting* part = entry.find(key)) effects.push_back(key + " = " + part->as_written());
  }
  result.effect = join(effects, ", ");
  if (effects.empty() && !result.comment)
    entry.fail("an override needs a comment, or one of " + join(keys_of_effects(), ", "));
  if (!effects.empty() && trim(result.reason).empty()) entry.fail("an override needs a reason");
  return result;
}

// Why two of one student's overrides cannot both hold; empty if they can. They may be the same one.
std::string clash_between(const Override& a, const Override& b) {
  const bool is_within = a.kata.empty() || a.kata == b.kata;
  if (is_within && a.score && (b.adjust || b.extra_credit))
    return "a score is final, so it takes no adjust or extra_credit";
  if (a.kata != b.kata) return "";
  if (a.file && b.corrected_file) return "file and corrected_file cannot both be graded";
  if (a.days_late && b.due) return "days_late and due both say how late it is";
  return "";
}

bool decide_the_same(const Override& a, const Override& b) {
  return a.kata == b.kata &&
         ((a.score && b.score) || (a.file && b.file) || (a.corrected_file && b.corrected_file) ||
          (a.days_late && b.days_late) || (a.due && b.due) || (a.slip_days && b.slip_days));
}

}  // namespace

std::vector<Override> load_overrides(const fs::path& file, const Rubric& rubric,
                                     const std::vector<Student>& students) {
  const Setting root = Setting::read(file);
  root.table({"format", "override"});
  std::vector<Override> overrides;
  const Setting* entries = root.find("override");
  if (entries == nullptr) return overrides;
  for (const Setting& entry : entries->list()) {
    const Override next = read_override(entry, rubric, file.parent_path(), students);
    if (const std::string clash = clash_between(next, next); !clash.empty()) entry.fail(clash);
    for (const Override& earlier : overrides) {
      if (earlier.student != next.student) continue;
      if (decide_the_same(earlier, next)) entry.fail("this is already decided at " + earlier.place);
      for (const std::string& clash :
           {clash_between(earlier, next), clash_between(next, earlier)}) {
        if (!clash.empty()) entry.fail(clash + "; see " + earlier.place);
      }
    }
    overrides.push_back(next);
  }
  return overrides;
}

}  // namespace kata
