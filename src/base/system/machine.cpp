#include "system/machine.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <future>
#include <stdexcept>
#include <vector>

#include "system/descriptor.hpp"

namespace kata {
namespace {

std::optional<std::string> low_limit(rlim_t file_bytes) {
  struct Need {
    int resource;
    rlim_t least;
    const char* limit;
  };
  constexpr rlim_t kShadowMemory = rlim_t{32}
                                   << 40;  // AddressSanitizer reserves, but never uses it.
  for (const Need& need : {Need{RLIMIT_AS, kShadowMemory, "address space (ulimit -v)"},
                           Need{RLIMIT_DATA, kShadowMemory, "data size (ulimit -d)"},
                           Need{RLIMIT_FSIZE, file_bytes, "file size (ulimit -f)"},
                           Need{RLIMIT_CPU, 120, "processor time (ulimit -t)"},
                           Need{RLIMIT_NOFILE, 64, "open files (ulimit -n)"}}) {
    rlimit limit{};
    if (getrlimit(need.resource, &limit) == 0 && limit.rlim_cur < need.least) {
      return std::string("the limit on ") + need.limit +
             " is too low for the compiler or the sanitizers; lift it";
    }
  }
  return std::nullopt;
}

std::optional<std::string> lack_of_threads() {
  constexpr int kThreads = 16;
  std::vector<std::future<void>> threads(kThreads);
  std::promise<void> all_started;  // Destroyed first, which lets the threads end.
  const std::shared_future<void> end = all_started.get_future();
  try {
    for (auto& thread : threads) thread = std::async(std::launch::async, [end] { end.wait(); });
  } catch (const std::system_error&) {
    return "no more processes or threads can be started (see ulimit -u)";
  }
  return std::nullopt;
}

// Empty where the kernel keeps no count.
std::string kills_for_memory() {
  std::ifstream counters("/proc/vmstat");
  for (std::string name, count; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return {};
}

}  // namespace

// By taking the room, since free space says nothing of quotas or inodes.
std::optional<std::string> lack_of_room(const fs::path& folder, int megabytes) {
  std::string name = folder / ".room-XXXXXX";
  const Descriptor file(mkostemp(name.data(), O_CLOEXEC));
  const int error = file ? posix_fallocate(file.number(), 0, off_t{megabytes} << 20) : errno;
  if (file) unlink(name.c_str());
  if (error == 0) return std::nullopt;
  return "there is no room for " + std::to_string(megabytes) + " MB in " + folder.string() + " (" +
         std::strerror(error) + "); free some space";
}

std::optional<std::string> shortage(const fs::path& folder, int megabytes) {
  if (auto limit = low_limit(static_cast<rlim_t>(megabytes) << 20)) return limit;
  if (auto room = lack_of_room(folder, megabytes)) return room;
  return lack_of_threads();
}

MachineWatch::MachineWatch(fs::path folder)
    : folder_(std::move(folder)), kills_before_(kills_for_memory()) {}

void MachineWatch::require_no_trouble() const {
  if (const auto cause = shortage(folder_, kMegabytesOfACheck)) throw std::runtime_error(*cause);
  if (kills_for_memory() != kills_before_)
    throw std::runtime_error("the machine ran out of memory, and killed a process");
}

}  // namespace kata
