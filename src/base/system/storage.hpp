// Files that are whole or absent, and that clean up after themselves. Failures throw
// std::system_error with the path in the message.
#pragma once

#include <cstdint>

#include "files/files.hpp"
#include "system/descriptor.hpp"

namespace kata {

// Empty, and for its owner alone.
Descriptor create_private_file(const fs::path& path);

// It has no name, and is gone with the descriptor.
Descriptor file_in_memory();
std::string content_of(const Descriptor& file);

// For anything that lasts: a kill or a full disk leaves the old content or the new.
// For hundreds of files, Flush::later and one flush_disk() after them spare a wait for each.
enum class Flush { now, later };
void write_file_atomically(const fs::path& path, std::string_view content,
                           Flush flush = Flush::now);
void flush_disk(const fs::path& folder);

// A new private folder under TMPDIR, removed with all it holds.
class ScratchDir {
 public:
  ScratchDir();
  ScratchDir(const ScratchDir&) = delete;
  ScratchDir& operator=(const ScratchDir&) = delete;
  ~ScratchDir();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// Waits for an exclusive lock, which lasts as long as the result or the process does.
[[nodiscard]] Descriptor lock_file(const fs::path& path);

// The same without waiting: throws a UsageError with `if_taken` if another process has it.
[[nodiscard]] Descriptor lock_file_now(const fs::path& path, const std::string& if_taken);

struct FileStatus {
  std::int64_t bytes = 0;
  std::int64_t seconds = 0;  // Since 1970, when it was last written.
  std::int64_t nanoseconds = 0;
  std::uint64_t identity = 0;  // Changes when another file takes its name.
};

std::optional<FileStatus> status_of_file(const fs::path& path);

// A folder must let us in, too.
bool is_readable(const fs::path& path);

// Becomes readable when a file in the folder is saved. None where the system has no such events.
Descriptor watch_folder(const fs::path& folder);
void forget_events(const Descriptor& watch);

// Whether it fits a pattern as the shell has them, in which * also matches a slash.
bool fits_pattern(const std::string& path, const char* pattern);

}  // namespace kata
