// From a page of the compiler's output to the one thing to fix first.
#pragma once

#include <string>

#include "intake/source.hpp"
#include "report/report.hpp"

namespace kata {

struct CompileError {
  CheckResult failure;
  std::string raw;        // For a person.
  std::string output;     // Whole.
  int progress = 0;       // The line that the compiler had reached.
  bool is_final = false;  // Another dialect would fail in the same way.
  bool lacks_entry_point = false;
};

// Is the first error an ordinary one, about a line of code? No failing machine produces those.
bool points_at_code(const std::string& output);

CompileError explain_compile_error(const Source& source, const EntryPoint& entry,
                                   const std::string& output);

// For any other failure, once it is known to be the file's.
CompileError explain_breakdown(const Source& source, const EntryPoint& entry,
                               const std::string& output);

}  // namespace kata
