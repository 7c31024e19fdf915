// The only code that writes a learner's solution.cpp. Whatever it replaces is first copied to
// .kata/backups/KATA/NUMBER.cpp, and no backup is ever removed.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "files/files.hpp"
#include "katas/workspace.hpp"

namespace kata {

// Makes solution.cpp from the stub, or from the learner's solution to `earlier`. False, and
// nothing is written, if it exists; only an untouched stub gives way to `earlier`.
bool create_solution(const Workspace& workspace, const Kata& kata, const Kata* earlier = nullptr);

// Is code for the one of any use in the other?
bool builds_on(const Kata& kata, const Kata& earlier);

// The learner's nearest earlier solution that `kata` can build on.
const Kata* previous_solution(const Workspace& workspace, const Kata& kata);

// Does solution.cpp hold something, and differ from the stub?
bool has_own_code(const Kata& kata);

// Returns the backup of what was there, unless that was nothing or the stub.
std::optional<fs::path> replace_solution(const Workspace& workspace, const Kata& kata,
                                         const std::string& code);

// By number; the highest is the newest.
std::map<int, fs::path> backups_of(const Workspace& workspace, const Kata& kata);

}  // namespace kata
