// RLIMIT_NPROC counts all the tasks of a user and does not bind root. So each confined program
// gets a count of its own: a user id to itself if we are root, else a user namespace.
#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <cstring>
#include <stdexcept>

#include "sandbox/policy.hpp"
#include "system/descriptor.hpp"

namespace kata {
namespace {

constexpr rlim_t kTasks = 256;
constexpr uid_t kNobody = 65534;
constexpr uid_t kFirstUnusedUser = 2'000'000'000;

rlim_t tasks_of_this_user() {
  rlim_t tasks = 0;
  for (const auto& entry : fs::directory_iterator("/proc")) {
    struct stat status {};
    const bool is_process = std::isdigit(entry.path().filename().string()[0]) != 0;
    if (is_process && stat((entry.path() / "task").c_str(), &status) == 0 &&
        status.st_uid == getuid()) {
      tasks += status.st_nlink - 2;  // A link from each thread's folder, and the usual two.
    }
  }
  return tasks;
}

// The judge's scratch folders are private to root. Opens those above `path` to our group.
void open_scratch_folders_above(const fs::path& path) {
  for (fs::path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
    const bool is_scratch = folder.filename().string().starts_with("kata-") &&
                            fs::status(folder).permissions() == fs::perms::owner_all;
    if (is_scratch && (chown(folder.c_str(), 0, kNobody) != 0 || chmod(folder.c_str(), 0710) != 0))
      throw_errno("cannot share " + folder.string());
  }
}

void share_folders(const Policy& policy) {
  for (const fs::path& path : policy.readable) open_scratch_folders_above(path);
  open_scratch_folders_above(policy.writable);
  const char* writable = policy.writable.c_str();
  if (chown(writable, 0, kNobody) != 0 || chmod(writable, 01770) != 0) {
    throw_errno("cannot share " + policy.writable.string());
  }
}

// The cache and the scratch folder are root's, perhaps inside /root. Landlock decides what can be
// opened, so the one capability that passes file permissions is kept, and no other.
void keep_only_file_access() {
  constexpr std::uint32_t kKept = 1U << CAP_DAC_OVERRIDE;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{{{kKept, kKept, kKept}, {}}};
  if (syscall(SYS_capset, &header, sets.data()) != 0 ||
      prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_DAC_OVERRIDE, 0, 0) != 0) {
    throw_errno("cannot drop root's capabilities");
  }
}

// True if the new user is ours alone. A container may have no id to spare, only nobody's.
bool leave_root(const Policy& policy) {
  if (!policy.uses_landlock) {
    share_folders(policy);
  } else if (prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) != 0) {
    throw_errno("cannot stop being root");
  }
  if (setgroups(0, nullptr) != 0 || setgid(kNobody) != 0) throw_errno("cannot leave root's groups");
  const bool alone = setuid(kFirstUnusedUser + getpid()) == 0;
  if (!alone && setuid(kNobody) != 0) throw_errno("cannot stop being root");
  if (policy.uses_landlock) keep_only_file_access();
  umask(022);  // The next program, under another id, reads what this one writes.
  return alone;
}

// Since Linux 5.14 a user namespace counts its own tasks. Many systems refuse to make one.
bool enter_own_namespace() {
  utsname system{};
  uname(&system);
  return strverscmp(system.release, "5.14") >= 0 && unshare(CLONE_NEWUSER) == 0;
}

}  // namespace

void restrict_identity(const Policy& policy) {
  const bool root = geteuid() == 0;
  if (!root && !policy.uses_landlock) throw std::runtime_error("only root can change its user");
  const bool counted_alone = root ? leave_root(policy) : enter_own_namespace();
  rlimit limit{};
  getrlimit(RLIMIT_NPROC, &limit);
  const rlim_t others = counted_alone ? 0 : tasks_of_this_user();
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, others + kTasks);
  if (setrlimit(RLIMIT_NPROC, &limit) != 0) throw_errno("cannot limit processes");
}

}  // namespace kata
