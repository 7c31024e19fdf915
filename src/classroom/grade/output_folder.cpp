#include "grade/output_folder.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <set>

#include "files/errors.hpp"
#include "outputs/record.hpp"
#include "system/interrupt.hpp"
#include "system/locations.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Lists the files that the last run wrote, one on each line.
constexpr const char* kWrittenList = ".kata/written";
constexpr const char* kRecord = ".kata/marks.json";

void require_ours_or_free(const fs::path& root) {
  if (fs::exists(root) && !fs::is_directory(root)) {
    throw UsageError(root.string() + " is a file; --out takes a folder");
  }
  if (fs::exists(root / ".kata/reports")) return;
  for (const char* name : {"results.json", "grades.csv", "junit.xml", "index.html", "feedback",
                           "upload", "sources", "starters"}) {
    if (!fs::exists(root / name)) continue;
    throw UsageError(fmt::format(
        "{} would be replaced, and is not from an earlier grading; give --out a new folder",
        (root / name).string()));
  }
}

void remove_drafts(const fs::path& folder) {
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder, absent)) {
    if (entry.path().filename().string().starts_with(".draft-")) fs::remove(entry.path());
  }
}

// All but results.json.
Bundle outputs_of(const Grading& grading) {
  const Results& results = grading.results;
  Bundle files = source_files(results);
  for (const Mark& mark : results.marks)
    files["feedback/" + feedback_file_name(mark.student.id)] = feedback_text(mark, results.rubric);
  for (const auto& [name, bytes] : grading.uploads) files["upload/" + name] = bytes;
  files["index.html"] = index_html(results);
  files["junit.xml"] = junit_xml(results);
  files["grades.csv"] = grades_csv(results);
  return files;
}

}  // namespace

OutputFolder::OutputFolder(const fs::path& root) : root_(fs::weakly_canonical(fs::absolute(root))) {
  require_ours_or_free(root);
  fs::create_directories(store());
  lock_ = lock_file_now(store(), "another kata grade is writing to " + root.string());
  fs::remove_all(scratch());
  for (const fs::path& folder : {root_, root_ / ".kata", store()}) remove_drafts(folder);
}

OutputFolder::~OutputFolder() {
  std::error_code ignored;
  fs::remove_all(scratch(), ignored);
  // A first run that was refused leaves nothing behind: these go only if they are empty.
  if (fs::exists(root_ / kWrittenList, ignored)) return;
  for (const fs::path& folder : {store(), root_ / ".kata"}) fs::remove(folder, ignored);
}

std::optional<fs::path> OutputFolder::by_hand() const {
  const fs::path text = root_ / "by_hand.csv";
  const fs::path workbook = root_ / "by_hand.xlsx";
  if (fs::exists(text) && fs::exists(workbook)) {
    throw UsageError(
        fmt::format("{} has both by_hand.csv and by_hand.xlsx; keep the one with the points",
                    shown_path(root_)));
  }
  if (fs::exists(workbook)) return workbook;
  return fs::exists(text) ? std::optional(text) : std::nullopt;
}

std::optional<LastRun> OutputFolder::last_run() const {
  const bool has_record = fs::exists(root_ / kRecord);
  const fs::path file = root_ / (has_record ? kRecord : "results.json");
  if (!fs::exists(file)) return std::nullopt;
  try {
    return (has_record ? last_run_in_record : last_run_in_results)(read_file(file));
  } catch (const std::exception&) {
    throw UsageError(fmt::format(
        "{} is damaged, or from a later release, so the last run's marks are not known; delete it "
        "and grade the whole class",
        shown_path(file)));
  }
}

void OutputFolder::remove_last_outputs() const {
  if (!fs::exists(root_ / kWrittenList)) return;
  std::set<fs::path> folders;
  for (const std::string& name : split(read_file(root_ / kWrittenList), '\n')) {
    if (name.empty() || name.starts_with('/') || contains(name, "../")) continue;
    fs::remove(root_ / name);
    if (contains(name, "/")) folders.insert((root_ / name).parent_path());
  }
  for (const fs::path& folder : folders) {
    remove_drafts(folder);
    std::error_code not_empty;
    fs::remove(folder, not_empty);
  }
}

// The instructor's own files are written once, and the list of changes only grows.
void OutputFolder::write_what_lasts(const Results& results) const {
  if (!fs::exists(overrides()))
    write_file_atomically(overrides(), read_file(data_dir() / KATA_MODULE_DIR / "overrides.toml"));
  if (!results.rubric.by_hand.empty() && !by_hand()) {
    std::vector<Student> students;
    students.reserve(results.marks.size());
    for (const Mark& mark : results.marks) students.push_back({mark.student.id, mark.student.name});
    write_file_atomically(root_ / "by_hand.csv",
                          blank_hand_sheet(results.rubric.by_hand, students));
  }
  if (results.changes.empty()) return;
  const fs::path log = root_ / "changes.csv";
  const std::string now = fmt::format("{:%F %R} UTC", fmt::gmtime(std::time(nullptr)));
  write_file_atomically(log, changes_csv(fs::exists(log) ? read_file(log) : "", results, now));
}

void OutputFolder::write(const Grading& grading) const {
  const Bundle files = outputs_of(grading);
  std::string names = "results.json";
  for (const auto& [name, bytes] : files) names += '\n' + name;

  // The old go first, so that a run cut short never leaves old grades beside new ones.
  remove_last_outputs();
  write_file_atomically(root_ / kWrittenList, names);
  for (const auto& [name, bytes] : files) {
    throw_if_interrupted();
    write_file_atomically(root_ / name, bytes, Flush::later);
  }
  flush_disk(root_);
  write_what_lasts(grading.results);
  write_file_atomically(root_ / kRecord, grading.record);
  write_file_atomically(root_ / "results.json", results_json(grading.results));
}

}  // namespace kata
