#include "system/locations.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

#include "files/files.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

fs::path prefix() {
  const fs::path folder = fs::read_symlink(this_program()).parent_path();
  const bool in_libexec = folder.parent_path().filename() == "libexec";
  return in_libexec ? folder.parent_path().parent_path() : folder.parent_path();
}

bool make_writable_dir(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  return access(folder.c_str(), W_OK) == 0;
}

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

fs::path data_dir() { return fs::weakly_canonical(prefix() / "share/kata"); }

fs::path helper_program(std::string_view name) { return prefix() / "libexec/kata" / name; }

fs::path cache_dir() {
  const auto home = environment_variable("HOME");
  const fs::path base =
      environment_variable("XDG_CACHE_HOME").value_or(home ? *home + "/.cache" : "");
  if (base.is_absolute() && make_writable_dir(base / "kata")) return base / "kata";

  // Programs are run from the cache, so in a shared place it must be ours alone.
  fs::path fallback = fs::temp_directory_path() / ("kata-cache-" + std::to_string(geteuid()));
  mkdir(fallback.c_str(), 0700);
  struct stat status {};
  if (lstat(fallback.c_str(), &status) != 0 || !S_ISDIR(status.st_mode) ||
      status.st_uid != geteuid()) {
    throw std::runtime_error("no folder for the cache: set XDG_CACHE_HOME to one you can write");
  }
  return fs::absolute(fallback);
}

std::optional<fs::path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  for (const std::string& folder : split(environment_variable("PATH").value_or("/usr/bin"), ':')) {
    if (is_program(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
  }
  return std::nullopt;
}

std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

fs::path this_program() { return "/proc/self/exe"; }

std::vector<std::string> names_in_the_environment() {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    names.emplace_back(setting.substr(0, setting.find('=')));
  }
  return names;
}

void set_environment_variable(const std::string& name, const std::optional<std::string>& value) {
  value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
}

}  // namespace kata
