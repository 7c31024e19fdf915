#include "system/storage.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "files/errors.hpp"

namespace kata {
namespace {

Descriptor open_for_writing(const fs::path& path, int extra_flags) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | extra_flags, 0666));
  if (!file) throw_errno("cannot write " + path.string());
  return file;
}

}  // namespace

Descriptor create_private_file(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!file) throw_errno("cannot write " + path.string());
  return file;
}

Descriptor file_in_memory() {
  Descriptor file(memfd_create("kata", MFD_CLOEXEC));
  if (!file) throw_errno("cannot make a file in memory");
  return file;
}

std::string content_of(const Descriptor& file) {
  const off_t size = lseek(file.number(), 0, SEEK_END);
  std::string content(std::max<off_t>(size, 0), '\0');
  if (pread(file.number(), content.data(), content.size(), 0) != size) {
    throw_errno("cannot read a file in memory");
  }
  return content;
}

void write_file_atomically(const fs::path& path, std::string_view content, Flush flush) {
  static std::atomic<int> drafts = 0;
  const fs::path draft =
      path.parent_path() / (".draft-" + std::to_string(getpid()) + '-' + std::to_string(++drafts));
  const Descriptor file = open_for_writing(draft, O_TRUNC);
  if (!write_all(file.number(), content) || (flush == Flush::now && fsync(file.number()) != 0) ||
      rename(draft.c_str(), path.c_str()) != 0) {
    const int error = errno;
    unlink(draft.c_str());
    errno = error;
    throw_errno("cannot write " + path.string());
  }
}

void flush_disk(const fs::path& folder) {
  const Descriptor file(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || syncfs(file.number()) != 0) throw_errno("cannot write to " + folder.string());
}

ScratchDir::ScratchDir() {
  std::string name = fs::absolute(fs::temp_directory_path() / "kata-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw_errno("cannot make a folder like " + name);
  path_ = name;
}

ScratchDir::~ScratchDir() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Descriptor lock_file(const fs::path& path) {
  Descriptor file = open_for_writing(path, 0);
  if (flock(file.number(), LOCK_EX) != 0) throw_errno("cannot lock " + path.string());
  return file;
}

// A file system without locks, as some network ones are, must not stop the work.
Descriptor lock_file_now(const fs::path& path, const std::string& if_taken) {
  Descriptor file = fs::is_directory(path) ? Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC))
                                           : open_for_writing(path, 0);
  if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw UsageError(if_taken);
  return file;
}

std::optional<FileStatus> status_of_file(const fs::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileStatus{status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ino};
}

bool is_readable(const fs::path& path) {
  std::error_code unknown;
  return access(path.c_str(), fs::is_directory(path, unknown) ? R_OK | X_OK : R_OK) == 0;
}

Descriptor watch_folder(const fs::path& folder) {
  Descriptor events(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  inotify_add_watch(events.number(), folder.c_str(), IN_CLOSE_WRITE | IN_MOVED_TO);
  return events;
}

void forget_events(const Descriptor& watch) {
  std::array<char, 4096> events{};
  while (read(watch.number(), events.data(), events.size()) > 0) continue;
}

bool fits_pattern(const std::string& path, const char* pattern) {
  return fnmatch(pattern, path.c_str(), 0) == 0;
}

}  // namespace kata
