// Where the program's own parts are. All are found from the running executable, so an
// installation can be moved, and can be read-only.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

// The project's files: katas/, src/checker/harness/ and so on. In a build tree, the checkout
// itself.
std::filesystem::path data_dir();

std::filesystem::path this_program();

// One of our programs in libexec, such as "kata-judge".
std::filesystem::path helper_program(std::string_view name);

// $XDG_CACHE_HOME/kata, or a private folder under TMPDIR for a user without a writable home.
// It is created, and all in it can be rebuilt.
std::filesystem::path cache_dir();

// Looks along PATH, unless `name` holds a slash.
std::optional<std::filesystem::path> find_program(const std::string& name);

// Unset and empty are alike.
std::optional<std::string> environment_variable(const char* name);
std::vector<std::string> names_in_the_environment();
void set_environment_variable(const std::string& name, const std::optional<std::string>& value);

}  // namespace kata
