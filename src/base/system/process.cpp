#include "system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>

#include "system/interrupt.hpp"
#include "system/locations.hpp"

namespace kata {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::vector<std::string> environment_for(const ProcessSpec& spec) {
  std::vector<std::string> variables = spec.environment;
  for (char** entry = environ; spec.inherits_environment && *entry != nullptr; ++entry) {
    const std::string_view ours = *entry;
    const std::string_view name = ours.substr(0, ours.find('=') + 1);
    const auto replaces = [&](const std::string& given) { return given.starts_with(name); };
    if (std::none_of(spec.environment.begin(), spec.environment.end(), replaces)) {
      variables.emplace_back(ours);
    }
  }
  return variables;
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

void set_limit(int resource, rlim_t soft, rlim_t hard) {
  const rlimit limit{soft, hard};
  setrlimit(resource, &limit);
}

// Runs between fork and exec, so it allocates nothing.
bool prepare_child(const ProcessSpec& spec, std::vector<int>& descriptors) {
  if (!spec.shares_terminal) {
    setpgid(0, 0);
    std::signal(SIGTTOU, SIG_IGN);  // Its group is not the terminal's, but it may show progress.
  }
  prctl(PR_SET_PDEATHSIG, spec.ends_gracefully ? SIGTERM : SIGKILL);
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
  set_limit(RLIMIT_CORE, 0, 0);
  if (const rlim_t bytes = spec.address_space_limit) set_limit(RLIMIT_AS, bytes, bytes);
  if (const rlim_t seconds = spec.cpu_seconds_limit) set_limit(RLIMIT_CPU, seconds, seconds + 1);

  // Move all out of the way first, since one's source may be another's destination.
  const int count = static_cast<int>(descriptors.size());
  for (int& descriptor : descriptors) {
    if (descriptor < 0) descriptor = open("/dev/null", O_RDWR | O_CLOEXEC);
    descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, count);
  }
  for (int target = 0; target < count; ++target) {
    if (dup2(descriptors[target], target) < 0) return false;
  }
  return spec.directory.empty() || chdir(spec.directory.c_str()) == 0;
}

}  // namespace

bool Exit::was_killed() const { return signal == SIGKILL; }

std::string Exit::name_of_signal() const { return strsignal(signal); }

Process::Process(const ProcessSpec& spec, const std::vector<int>& descriptors)
    : ends_gracefully_(spec.ends_gracefully) {
  const std::string& name = spec.arguments.at(0);
  const auto program = find_program(name);
  if (!program) throw std::runtime_error("cannot find the program " + name);
  const std::vector<std::string> variables = environment_for(spec);
  const std::vector<char*> arguments = c_strings(spec.arguments);
  const std::vector<char*> environment = c_strings(variables);
  std::vector<int> movable = descriptors;

  Pipe failure;  // Closed by a successful exec; otherwise it carries errno.
  id_ = fork();
  if (id_ < 0) throw_errno("cannot start " + name);
  if (id_ == 0) {
    const int channel = fcntl(failure.writer.number(), F_DUPFD_CLOEXEC, descriptors.size());
    if (prepare_child(spec, movable))
      execve(program->c_str(), arguments.data(), environment.data());
    const int error = errno;
    _exit(write(channel, &error, sizeof error) > 0 ? 127 : 126);
  }
  failure.writer = {};
  int error = 0;
  if (TEMP_FAILURE_RETRY(read(failure.reader.number(), &error, sizeof error)) > 0) {
    waitpid(id_, nullptr, 0);
    errno = error;
    throw_errno("cannot start " + name);
  }
}

Process::~Process() {
  if (ends_gracefully_) {
    kill(id_, SIGTERM);
    for (const auto end = Clock::now() + 5s; !exit() && Clock::now() < end;) {
      std::this_thread::sleep_for(1ms);
    }
  }
  // The leader is reaped only now, so the group's id cannot have passed to anybody else.
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(id_, nullptr, 0));
}

void Process::say_time_is_up() const { kill(id_, SIGXCPU); }

std::optional<Exit> Process::exit() const {
  siginfo_t info{};
  waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  return info.si_code == CLD_EXITED ? Exit{.status = info.si_status}
                                    : Exit{.signal = info.si_status};
}

ProcessSpec tool_process(std::vector<std::string> arguments, const fs::path& folder) {
  return {
      .arguments = std::move(arguments),
      .directory = folder,
      .environment = {"PATH=" + environment_variable("PATH").value_or("/usr/bin:/bin"), "LC_ALL=C",
                      "TMPDIR=" + folder.string(), "HOME=" + folder.string(), "CCACHE_DISABLE=1"},
      .inherits_environment = false};
}

Finished run_to_end(const ProcessSpec& spec, Seconds wall_limit) {
  Pipe out;
  Pipe err;
  const Process process(spec, {-1, out.writer.number(),
                               spec.shares_standard_error ? STDERR_FILENO : err.writer.number()});
  out.writer = {};
  err.writer = {};

  constexpr std::size_t kKeptBytes = 16 << 20;
  Finished finished;
  const std::array<std::string*, 2> texts{&finished.out, &finished.err};
  std::array<pollfd, 2> streams{{{out.reader.number(), POLLIN}, {err.reader.number(), POLLIN}}};
  for (const auto start = Clock::now(); Clock::now() - start < wall_limit;) {
    throw_if_interrupted();
    const std::optional<Exit> exit = process.exit();
    const bool closed = streams[0].fd < 0 && streams[1].fd < 0;
    const timespec pause{0, exit ? 0 : closed ? 100'000 : 20'000'000};
    const int ready = ppoll(streams.data(), streams.size(), &pause, nullptr);
    if (ready == 0 && exit) {
      finished.exit = *exit;
      return finished;
    }
    for (std::size_t i = 0; ready > 0 && i < streams.size(); ++i) {
      if (streams[i].revents != 0 && !append_available(streams[i].fd, *texts[i]))
        streams[i].fd = -1;
      if (texts[i]->size() > kKeptBytes) texts[i]->resize(kKeptBytes);
    }
  }
  finished.timed_out = true;
  return finished;
}

void become(const fs::path& program, char** argv) { execv(program.c_str(), argv); }

}  // namespace kata
