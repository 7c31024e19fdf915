// Notices saves by looking at the file, several times a second. File events only cut the wait
// short, so nothing is missed where they never arrive (WSL, network folders, no watches left).
#pragma once

#include <chrono>
#include <string>

#include "files/files.hpp"
#include "system/process.hpp"

namespace kata {

class SaveWatcher {
 public:
  explicit SaveWatcher(fs::path file);

  // Becomes readable when something happens in the file's folder; -1 if there are no events.
  int descriptor() const { return events_.number(); }

  // How long to wait, at most, before asking saved() again.
  Seconds patience() const;

  // True once for each save of the file or change of a local header, when the writing has ended.
  bool saved();

 private:
  using Clock = std::chrono::steady_clock;

  fs::path file_;
  Descriptor events_;
  std::string version_;
  Clock::time_point changed_at_;
  bool settling_ = false;
};

}  // namespace kata
