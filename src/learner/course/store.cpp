#include "course/store.hpp"

#include <fmt/format.h>

#include <set>

#include "files/errors.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kLargestProgressFile = 8 << 20;

fs::path progress_file(const Workspace& workspace) {
  return workspace.state_dir() / "progress.json";
}

void warn_once(const std::string& message) {
  static std::set<std::string> given;
  if (given.insert(message).second) fmt::print(stderr, "kata: {}\n", printable(message));
}

// Nothing if the file is damaged.
std::optional<Progress> read_progress(const fs::path& file) {
  if (!fs::exists(file)) return Progress{};
  const std::string text = read_file(file, kLargestProgressFile);
  try {
    return progress_from_json(text);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{} is left alone: {}", shown_path(file), error.what()));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

// The caller holds the lock.
Progress read_or_set_aside(const fs::path& file) {
  if (const std::optional<Progress> progress = read_progress(file)) return *progress;
  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
    aside = file.parent_path() / fmt::format("progress.damaged-{}.json", number);
  }
  fs::rename(file, aside);
  warn_once(
      fmt::format("{} was damaged and is set aside as {}. Your code is untouched; check each "
                  "kata again to restore its pass.",
                  shown_path(file), shown_path(aside)));
  return {};
}

}  // namespace

Descriptor lock_workspace(const Workspace& workspace) {
  return lock_file(workspace.state_dir() / "lock");
}

Progress load_progress(const Workspace& workspace) {
  if (!workspace.belongs_to_user) return {};
  try {
    // Writes are atomic, so reading needs no lock, and works in a read-only workspace.
    if (const auto progress = read_progress(progress_file(workspace))) return *progress;
    const Descriptor lock = lock_workspace(workspace);
    return read_or_set_aside(progress_file(workspace));
  } catch (const std::exception& error) {
    warn_once(fmt::format("progress cannot be read: {}", error.what()));
    return {};
  }
}

void update_progress(const Workspace& workspace, const std::function<void(Progress&)>& change) {
  bool changed = false;
  try {
    const Descriptor lock = lock_workspace(workspace);
    Progress progress = read_or_set_aside(progress_file(workspace));
    changed = true;
    change(progress);
    write_file_atomically(progress_file(workspace), to_json(progress));
  } catch (const std::exception& error) {
    warn_once(fmt::format("progress is not saved: {}", error.what()));
  }
  if (!changed) {
    Progress unsaved = load_progress(workspace);
    change(unsaved);
  }
}

}  // namespace kata
