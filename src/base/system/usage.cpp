#include "system/usage.hpp"

#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <stdexcept>

#include "files/files.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// The fields of /proc/PID/stat after the name, which may hold spaces. Empty once it is gone.
std::vector<std::string> status_of(const std::string& process) {
  try {
    const std::string line = read_file("/proc/" + process + "/stat");
    return split(std::string_view(line).substr(std::min(line.rfind(')') + 2, line.size())), ' ');
  } catch (...) {
    return {};
  }
}

constexpr std::size_t kState = 0;
constexpr std::size_t kParent = 1;
constexpr std::size_t kResidentPages = 21;

void kill_children() {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator("/proc", ignored)) {
    const std::string name = entry.path().filename();
    if (name.find_first_not_of("0123456789") != std::string::npos) continue;
    const std::vector<std::string> status = status_of(name);
    if (status.size() > kParent && status[kParent] == std::to_string(getpid()))
      kill(std::stoi(name), SIGKILL);
  }
}

}  // namespace

double cpu_seconds_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &time) == 0) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
  }
  // gVisor has no clocks for other processes; ticks are coarser.
  constexpr std::size_t kUserTicks = 11;
  constexpr std::size_t kSystemTicks = 12;
  const std::vector<std::string> status = status_of(std::to_string(process));
  if (status.size() <= kSystemTicks) return 0;
  return (std::stod(status[kUserTicks]) + std::stod(status[kSystemTicks])) /
         static_cast<double>(sysconf(_SC_CLK_TCK));
}

Residence residence_of(pid_t process) {
  const std::vector<std::string> status = status_of(std::to_string(process));
  if (status.size() <= kResidentPages) return {};
  return {std::stoll(status[kResidentPages]) * getpagesize(), !contains("RD", status[kState])};
}

ChildKeeper::ChildKeeper() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // Also what lets older sanitizers start on kernels with 32 bits of address randomisation.
  personality(ADDR_NO_RANDOMIZE);
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = 8 << 20;
  if (setrlimit(RLIMIT_STACK, &stack) != 0)
    throw std::runtime_error(
        "a solution is due a stack of 8 MB, which `ulimit -s` forbids; lift it");
}

ChildKeeper::~ChildKeeper() {
  // Killing one orphan makes its own children ours, so go on until none is left.
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended > 0) continue;
    kill_children();
    usleep(1000);
  }
}

}  // namespace kata
