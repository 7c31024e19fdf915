// From a page of the compiler's output to the one thing to fix first.
#pragma once

#include <string>

#include "intake/source.hpp"
#include "report/report.hpp"

namespace kata {

struct CompileError {
  CheckResult failure;
  std::string raw;
  int progress = 0;       // The line that the compiler had reached.
  bool is_final = false;  // Another dialect would fail in the same way.
};

// Throws std::runtime_error if the output shows a fault of the machine rather than of the file.
CompileError explain_compile_error(const Source& source, const std::string& output);

}  // namespace kata
