// A list of what is allowed. Anything else fails with ENOSYS, which libraries take to mean an
// older kernel, so they fall back where they can. Sockets, setsid and io_uring are among the rest.
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <memory>

#include "sandbox/policy.hpp"
#include "system/descriptor.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Which paths these may name is for Landlock to say.
constexpr std::string_view kForEveryone =
    "read readv pread64 write writev pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2 "
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir ftruncate fsync fdatasync unlink unlinkat umask "
    "poll ppoll select pselect6 "
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier "
    "futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack pause "
    "alarm setitimer getitimer restart_syscall wait4 waitid exit exit_group "
    "clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep getrusage "
    "getpid getppid gettid getuid geteuid getgid getegid getrlimit setrlimit uname sysinfo "
    "getrandom";

constexpr std::string_view kForTheCompiler =
    "execve fork vfork rename renameat renameat2 fallocate";

// Linkers set the mode of their output. Landlock does not guard modes, so under it these succeed
// and do nothing. Without it modes matter to the next program, and ours owns no other file.
constexpr std::string_view kModeChanges = "chmod fchmod fchmodat";

class Filter {
 public:
  // Calls that this architecture lacks are left out.
  void add(std::uint32_t action, std::string_view calls, std::vector<scmp_arg_cmp> conditions) {
    for (const std::string& call : split(calls, ' ')) {
      const int number = seccomp_syscall_resolve_name(call.c_str());
      if (number < 0) continue;
      errno = -seccomp_rule_add_array(context_.get(), action, number, conditions.size(),
                                      conditions.data());
      if (errno != 0) throw_errno("cannot make a rule for " + call);
    }
  }

  void allow(std::string_view calls, std::vector<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, calls, std::move(conditions));
  }

  void enforce() {
    errno = -seccomp_load(context_.get());
    if (errno != 0) throw_errno("this kernel cannot filter system calls (seccomp)");
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ERRNO(ENOSYS)),
                                                  seccomp_release};
};

scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value) { return {index, SCMP_CMP_EQ, value}; }

scmp_arg_cmp bits_are(unsigned index, scmp_datum_t mask, scmp_datum_t value) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

// Before its third version, Landlock lets O_TRUNC empty a file that is opened only to be read.
void allow_opening(Filter& filter, std::string_view call, unsigned flags) {
  filter.allow(call, {bits_are(flags, O_TRUNC, 0)});
  filter.allow(call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
  filter.allow(call, {bits_are(flags, O_ACCMODE, O_RDWR)});
}

void allow_acting_on_itself(Filter& filter) {
  filter.allow("kill tgkill", {argument_is(0, getpid())});
  filter.allow("prlimit64", {argument_is(0, 0)});
  // Not F_SETOWN or its ioctl twins, which send signals.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    filter.allow("fcntl", {argument_is(1, command)});
  }
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD}) {
    filter.allow("ioctl", {argument_is(1, request)});
  }
  for (const int option : {PR_GET_DUMPABLE, PR_GET_NAME, PR_SET_NAME, PR_SET_PTRACER}) {
    filter.allow("prctl", {argument_is(0, option)});
  }
  filter.allow("prctl", {argument_is(0, PR_SET_PDEATHSIG), argument_is(1, SIGKILL)});
}

}  // namespace

void restrict_system_calls(const Policy& policy, std::uint64_t exec_key) {
  constexpr scmp_datum_t kEscapes = CLONE_NEWUSER | CLONE_PARENT;
  Filter filter;
  filter.allow(kForEveryone);
  filter.add(policy.uses_landlock ? SCMP_ACT_ERRNO(0) : SCMP_ACT_ALLOW, kModeChanges, {});
  allow_opening(filter, "open", 1);
  allow_opening(filter, "openat", 2);
  allow_acting_on_itself(filter);
  if (policy.compiles) {
    filter.allow(kForTheCompiler);
    filter.allow("clone", {bits_are(0, kEscapes, 0)});
  } else {
    // Threads, and LeakSanitizer's tracer: all share the one address space that the judge measures.
    // Landlock, or the change of user, keeps ptrace from reaching any other process.
    filter.allow("clone", {bits_are(0, kEscapes | CLONE_VM, CLONE_VM)});
    filter.allow("ptrace");
    filter.allow("execve", {argument_is(3, exec_key)});
  }
  filter.enforce();
}

}  // namespace kata
