#include "sandbox/confine.hpp"

#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "sandbox/policy.hpp"
#include "system/confiner.hpp"
#include "system/descriptor.hpp"
#include "system/locations.hpp"

namespace kata {
namespace {

constexpr rlim_t kLargestBuiltFile = 256 << 20;
constexpr rlim_t kLargestWrittenFile = 16 << 20;
constexpr rlim_t kOpenFiles = 256;

// Leaves `arguments` at the program.
Policy read_policy(char**& arguments) {
  Policy policy;
  const auto next = [&] {
    if (*arguments == nullptr) throw std::runtime_error("the command line ends too soon");
    return std::string(*arguments++);
  };
  for (std::string option = next(); option != "--"; option = next()) {
    if (option == "--role") {
      policy.compiles = next() == "compile";
    } else if (option == "--read") {
      policy.readable.emplace_back(next());
    } else if (option == "--write") {
      policy.writable = next();
    } else if (option == "--toolchain") {
      policy.toolchains.emplace_back(next());
    } else if (option == "--libraries") {
      policy.libraries.emplace_back(next());
    } else if (option == "--build-files") {
      policy.build_files.emplace_back(next());
    } else if (option == "--without-landlock") {
      policy.uses_landlock = false;
    } else {
      throw std::runtime_error("unknown option " + option);
    }
  }
  const auto program = find_program(*arguments == nullptr ? "" : *arguments);
  if (!program) throw std::runtime_error("cannot find the program to run");
  policy.program = *program;
  return policy;
}

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, most);
  if (setrlimit(resource, &limit) != 0) throw_errno("cannot set a resource limit");
}

// Whatever our caller inherited and left open, such as a shell's redirection, is not for the
// program. Descriptors 0 to 3 are.
void close_inherited_descriptors() {
  std::vector<int> inherited;
  for (const auto& entry : fs::directory_iterator("/proc/self/fd")) {
    inherited.push_back(std::stoi(entry.path().filename()));
  }
  for (const int descriptor : inherited) {
    if (descriptor > 3) close(descriptor);
  }
}

}  // namespace

void confine_and_run(char** arguments) {
  const Policy policy = read_policy(arguments);
  close_inherited_descriptors();
  lower_limit(RLIMIT_FSIZE, policy.compiles ? kLargestBuiltFile : kLargestWrittenFile);
  lower_limit(RLIMIT_NOFILE, kOpenFiles);
  lower_limit(RLIMIT_CORE, 0);
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) throw_errno("cannot give up privileges");

  const pid_t parent = getppid();
  restrict_identity(policy);
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A change of user clears it.
  if (getppid() != parent) throw std::runtime_error("the judge has gone");
  if (policy.uses_landlock) restrict_files(policy);

  std::uint64_t exec_key = 0;
  if (getrandom(&exec_key, sizeof exec_key, 0) < 0) throw_errno("cannot get random bytes");
  restrict_system_calls(policy, exec_key);
  syscall(SYS_execve, policy.program.c_str(), arguments, environ, exec_key);
  throw_errno("cannot start " + policy.program.string());
}

}  // namespace kata
