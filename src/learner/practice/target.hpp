// Which kata and which file a command line means, when either may be left out.
#pragma once

#include <filesystem>
#include <vector>

#include "command_line/command.hpp"
#include "katas/workspace.hpp"

namespace kata {

struct Target {
  const Kata& kata;
  std::filesystem::path file;
  bool is_own_solution = false;  // Only that file counts as progress.

  bool is_stub() const;
  std::string as_typed() const;  // For a command line: "scan", or "scan FILE".
};

inline Parameter kata_parameter() {
  return {"KATA", "A name, number or folder (default: the kata you are working on)"};
}

// The kata whose folder holds `path`, if any.
const Kata* kata_holding(const Workspace& workspace, const std::filesystem::path& path);

// KATA; else the kata whose folder we are in; else the current one.
const Kata& chosen_kata(const Workspace& workspace, const Arguments& arguments);

// From [KATA] [FILE] [--reference]. With no file it is solution.cpp or, failing that, the stub.
// Throws a UsageError that says what to do.
Target chosen_target(const Workspace& workspace, const Arguments& arguments);

// For a command that finds the faulty line: throws a UsageError if the file is an interview's.
void refuse_during_an_interview(const Workspace& workspace, const Target& target);

// reference.cpp, then its variants. None in a handout.
std::vector<std::filesystem::path> references_of(const Kata& kata);

}  // namespace kata
