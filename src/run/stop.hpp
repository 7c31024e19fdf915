// Why a solver process gave no answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compile/symbols.hpp"
#include "run/limits.hpp"

namespace kata {

struct Stop {
  // The judge's causes: cpu, asleep, memory, output, ended (without a word), garbled.
  // The process's own (src/solver): asan, ubsan, library, assert, exception, abort, exit,
  // undefined, huge-answer, out-of-steps.
  std::string cause;
  std::string detail;
  std::optional<long long> index;  // Of a failed bounds check, with the container's size.
  std::optional<long long> size;
  std::vector<Address> stack;     // Innermost first.
  std::vector<Address> spinning;  // The blocks that kept running.
  std::string raw;                // The sanitizer's report.
  Budget budget;
  bool while_loading = false;  // In a static initialiser, before any call.
};

}  // namespace kata
