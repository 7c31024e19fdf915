// The seam between grading and confinement. A confiner is a command that restricts itself and then
// execs a program, keeping its process id and descriptors:
//
//   CONFINER... --role compile|run [--read PATH]... --write FOLDER -- PROGRAM [ARGUMENT]...
//
// It lives with the class tools, so that practising needs none of its libraries.
#pragma once

#include <string>
#include <vector>

#include "system/process.hpp"

namespace kata {

// The exit status of a confiner that could not confine: a grader error.
inline constexpr int kConfinerFailed = 125;

struct Access {
  enum class Role { compile, run };

  Role role = Role::run;
  std::vector<fs::path> readable;  // Beside the system's programs and libraries.
  fs::path writable;
};

// With no confiner, `spec` as it is.
inline ProcessSpec confined(ProcessSpec spec, std::vector<std::string> confiner,
                            const Access& access) {
  if (confiner.empty()) return spec;
  confiner.insert(confiner.end(),
                  {"--role", access.role == Access::Role::compile ? "compile" : "run"});
  for (const fs::path& path : access.readable) confiner.insert(confiner.end(), {"--read", path});
  confiner.insert(confiner.end(), {"--write", access.writable, "--"});
  spec.arguments.insert(spec.arguments.begin(), confiner.begin(), confiner.end());
  return spec;
}

}  // namespace kata
