#include "files/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "files/errors.hpp"
#include "files/interrupt.hpp"

namespace kata {
namespace {

Descriptor open_for_writing(const fs::path& path, int extra_flags) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | extra_flags, 0666));
  if (!file) throw_errno("cannot write " + path.string());
  return file;
}

}  // namespace

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  const Descriptor closing(std::exchange(number_, std::exchange(other.number_, -1)));
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void throw_errno(const std::string& what) {
  const int error = errno;
  throw_if_interrupted();
  throw std::system_error(error, std::generic_category(), what);
}

std::string read_file(const fs::path& path, std::size_t limit) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw_errno("cannot read " + path.string());
  std::string content;
  std::array<char, 1 << 16> buffer;
  while (content.size() < limit) {
    const std::size_t wanted = std::min(buffer.size(), limit - content.size());
    const ssize_t count = read(file.number(), buffer.data(), wanted);
    if (count < 0) throw_errno("cannot read " + path.string());
    if (count == 0) break;
    content.append(buffer.data(), count);
  }
  return content;
}

bool append_available(int descriptor, std::string& bytes) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count > 0) bytes.append(buffer.data(), count);
  return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void write_file(const fs::path& path, std::string_view content) {
  const Descriptor file = open_for_writing(path, O_TRUNC);
  if (!write_all(file.number(), content)) throw_errno("cannot write " + path.string());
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

}  // namespace kata
