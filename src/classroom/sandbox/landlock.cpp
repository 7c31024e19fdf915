#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "sandbox/policy.hpp"
#include "system/descriptor.hpp"

namespace kata {
namespace {

using Rights = std::uint64_t;

// Newer than the headers of the oldest system that we build on.
constexpr Rights kTruncate = 1U << 14;

constexpr Rights kRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
// Plain files only: a link or a pipe could mislead the judge, which is not confined.
constexpr Rights kWrite = kRead | kTruncate | LANDLOCK_ACCESS_FS_WRITE_FILE |
                          LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE;
constexpr Rights kRightsOfAFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                  LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

class Ruleset {
 public:
  Ruleset() {
    const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    if (version < 1) throw_errno("this kernel has no Landlock (Linux 5.13 and later can have it)");
    // Version 1 knows 13 rights; 2 and 3 add one each. Later ones are left to the call filter.
    known_ = (Rights{1} << (12 + std::min(version, 3L))) - 1;
    const landlock_ruleset_attr attributes{.handled_access_fs = known_};
    rules_ = Descriptor(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
    if (!rules_) throw_errno("cannot make a Landlock ruleset");
  }

  // A path that does not exist needs no rule.
  void allow(const fs::path& path, Rights rights) {
    const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!target) return;
    if (!fs::is_directory(path)) rights &= kRightsOfAFile;
    const landlock_path_beneath_attr rule{rights & known_, target.number()};
    if (syscall(SYS_landlock_add_rule, rules_.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
      throw_errno("cannot allow " + path.string());
  }

  void enforce() {
    if (syscall(SYS_landlock_restrict_self, rules_.number(), 0) != 0) {
      throw_errno("cannot enforce the Landlock rules");
    }
  }

 private:
  Rights known_ = 0;
  Descriptor rules_;
};

// A rule holds for an inode, and /proc makes new ones for folders that nobody has open.
void hold_own_proc_folder_open() {
  constexpr int kOutOfTheWay = 200;
  const Descriptor folder(open("/proc/self", O_PATH | O_CLOEXEC));
  if (fcntl(folder.number(), F_DUPFD, kOutOfTheWay) < 0) throw_errno("cannot open /proc/self");
}

}  // namespace

void restrict_files(const Policy& policy) {
  Ruleset rules;
  // Not the whole of /usr: an installed kata keeps its references in share/.
  for (const fs::path& toolchain : policy.toolchains) {
    for (const char* part : {"lib", "lib64"}) rules.allow(toolchain / part, kRead);
    if (!policy.compiles) continue;
    for (const char* part : {"bin", "include", "libexec"}) rules.allow(toolchain / part, kRead);
  }
  for (const fs::path& path : policy.libraries) rules.allow(path, kRead);
  if (policy.compiles) {
    for (const fs::path& path : policy.build_files) rules.allow(path, kRead);
  }
  for (const char* path : {"/etc/ld.so.cache", "/dev/urandom", "/sys/devices/system/cpu"}) {
    rules.allow(path, kRead);
  }
  hold_own_proc_folder_open();
  rules.allow("/proc/self", kRead);  // The sanitizers read their own maps and threads.
  rules.allow("/dev/null", kWrite);
  rules.allow(policy.program, kRead);
  for (const fs::path& path : policy.readable) rules.allow(path, kRead);
  rules.allow(policy.writable, kWrite);
  rules.enforce();
}

}  // namespace kata
