// What the machine lacks, asked of the system itself. A tool's own words ("No space left on
// device") decide nothing, because a submission can make the tool print them.
#pragma once

#include <optional>
#include <string>

#include "files/files.hpp"

namespace kata {

inline constexpr int kMegabytesOfACheck = 16;

// Why `folder` cannot take `megabytes` more, if it cannot.
std::optional<std::string> lack_of_room(const fs::path& folder, int megabytes);

// Why code cannot be built and run in `folder` just now, if there is a cause to be found: a ulimit,
// no room, or no more threads. It says what to do about it.
std::optional<std::string> shortage(const fs::path& folder, int megabytes);

// Begun before work whose failure may be the machine's.
class MachineWatch {
 public:
  explicit MachineWatch(fs::path folder);

  // Throws for a shortage, or if the kernel has meanwhile killed a process for want of memory.
  void require_no_trouble() const;

 private:
  fs::path folder_;
  std::string kills_before_;
};

}  // namespace kata
