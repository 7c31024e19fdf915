#include "course/solutions.hpp"

#include <fmt/format.h>

#include "course/store.hpp"
#include "intake/encoding.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

fs::path backup_folder(const Workspace& workspace, const Kata& kata) {
  return workspace.state_dir() / "backups" / kata.name;
}

// A solution may include headers that lie beside it.
void copy_headers(const Kata& earlier, const Kata& kata) {
  for (const auto& entry : fs::directory_iterator(earlier.folder)) {
    const fs::path extension = entry.path().extension();
    if (entry.is_regular_file() && (extension == ".h" || extension == ".hpp")) {
      fs::copy_file(entry, kata.folder / entry.path().filename(), fs::copy_options::skip_existing);
    }
  }
}

// The learner's solution to `earlier`, as a starting point for `kata`.
std::string carried_over(const Kata& earlier, const Kata& kata) {
  std::string code = read_file(earlier.solution());
  // Text from a stub cannot be mixed into UTF-16.
  if (code.find('\0') != std::string::npos) code = decode(code);
  const std::string stub = read_file(kata.stub());
  if (earlier.entry != kata.entry) return code + "\n" + stub;
  // The two stubs differ in the comments that name the kata and its rule: bring those up to date.
  const std::vector<std::string> old_lines = split(read_file(earlier.stub()), '\n');
  const std::vector<std::string> new_lines = split(stub, '\n');
  for (std::size_t i = 0; old_lines.size() == new_lines.size() && i < old_lines.size(); ++i) {
    if (old_lines[i].starts_with("// ") && new_lines[i].starts_with("// ")) {
      code = replace_all(std::move(code), old_lines[i], new_lines[i]);
    }
  }
  return code;
}

fs::path back_up(const Workspace& workspace, const Kata& kata) {
  const std::string code = read_file(kata.solution());
  const std::map<int, fs::path> backups = backups_of(workspace, kata);
  if (!backups.empty() && read_file(backups.rbegin()->second) == code) {
    return backups.rbegin()->second;
  }
  const int number = backups.empty() ? 1 : backups.rbegin()->first + 1;
  fs::path backup = backup_folder(workspace, kata) / fmt::format("{}.cpp", number);
  write_file_atomically(backup, code);
  return backup;
}

}  // namespace

bool create_solution(const Workspace& workspace, const Kata& kata, const Kata* earlier) {
  const Descriptor lock = lock_workspace(workspace);
  const bool replaces_stub = earlier != nullptr && !has_own_code(kata);
  if (fs::exists(fs::symlink_status(kata.solution())) && !replaces_stub) return false;
  if (earlier != nullptr) copy_headers(*earlier, kata);
  write_file_atomically(kata.solution(),
                        earlier == nullptr ? read_file(kata.stub()) : carried_over(*earlier, kata));
  return true;
}

bool builds_on(const Kata& kata, const Kata& earlier) {
  return kata.entry == earlier.entry ||
         (!kata.entry->has_its_own_suite() && !earlier.entry->has_its_own_suite());
}

const Kata* previous_solution(const Workspace& workspace, const Kata& kata) {
  const Kata* nearest = nullptr;
  for (const Kata& earlier : workspace.katas) {
    if (earlier.number >= kata.number || !builds_on(kata, earlier) || !has_own_code(earlier))
      continue;
    // One with the same entry point needs the least change.
    const bool is_worse =
        nearest != nullptr && nearest->entry == kata.entry && earlier.entry != kata.entry;
    if (!is_worse) nearest = &earlier;
  }
  return nearest;
}

bool has_own_code(const Kata& kata) {
  if (!fs::is_regular_file(kata.solution())) return false;
  const std::string stub = read_file(kata.stub());
  const std::string code = read_file(kata.solution(), stub.size() + 1);
  return !code.empty() && code != stub;
}

std::optional<fs::path> replace_solution(const Workspace& workspace, const Kata& kata,
                                         const std::string& code) {
  const Descriptor lock = lock_workspace(workspace);
  std::optional<fs::path> backup;
  if (has_own_code(kata)) backup = back_up(workspace, kata);
  write_file_atomically(kata.solution(), code);
  return backup;
}

std::map<int, fs::path> backups_of(const Workspace& workspace, const Kata& kata) {
  std::map<int, fs::path> backups;
  const fs::path folder = backup_folder(workspace, kata);
  if (!fs::exists(folder)) return backups;
  for (const auto& entry : fs::directory_iterator(folder)) {
    const int number = std::atoi(entry.path().filename().c_str());
    if (entry.path().filename() == fmt::format("{}.cpp", number)) backups[number] = entry.path();
  }
  return backups;
}

}  // namespace kata
