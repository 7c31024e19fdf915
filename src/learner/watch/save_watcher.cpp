#include "watch/save_watcher.hpp"

#include <fmt/format.h>

#include "intake/source.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

constexpr Seconds kPollingInterval{0.25};
// An editor may rename, create and write in several steps.
constexpr Seconds kSettlingTime{0.04};

// Empty while the file is missing. The content counts too, since some file systems keep times
// only to the second or two.
std::string version_of(const fs::path& file) {
  const std::optional<FileStatus> status = status_of_file(file);
  if (!status) return "";
  return fmt::format("{} {}.{} {}", status->identity, status->seconds, status->nanoseconds,
                     source_fingerprint(file));
}

}  // namespace

// The folder is watched, because a save by renaming replaces the file.
SaveWatcher::SaveWatcher(fs::path file)
    : file_(std::move(file)),
      events_(watch_folder(file_.parent_path())),
      version_(version_of(file_)) {}

Seconds SaveWatcher::patience() const { return settling_ ? kSettlingTime : kPollingInterval; }

bool SaveWatcher::saved() {
  forget_events(events_);
  if (std::string version = version_of(file_); version != version_) {
    version_ = std::move(version);
    changed_at_ = Clock::now();
    settling_ = !version_.empty();
  }
  if (!settling_ || Clock::now() - changed_at_ < kSettlingTime) return false;
  settling_ = false;
  return true;
}

}  // namespace kata
