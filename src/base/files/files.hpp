// Files that are whole or absent, and that clean up after themselves. Failures throw
// std::system_error with the path in the message.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace kata {

namespace fs = std::filesystem;

// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

// Throws the failure that errno holds.
[[noreturn]] void throw_errno(const std::string& what);

// Reads no more than `limit` bytes, so /dev/zero or a huge file cannot exhaust memory.
std::string read_file(const fs::path& path, std::size_t limit = std::string::npos);

// One read from a pipe or a socket. False at the end of the stream.
bool append_available(int descriptor, std::string& bytes);

// False if the reader has gone or the disk is full.
bool write_all(int descriptor, std::string_view bytes);

// For scratch files. Creates the folders above it.
void write_file(const fs::path& path, std::string_view content);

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

}  // namespace kata
