// Tries every size on its own. A verdict stops at the first fault, but a mark must not: a crash at
// n = 2 says nothing of n = 8.
#pragma once

#include <vector>

#include "judge/attempt.hpp"

namespace kata {

struct Survey {
  std::vector<SizeMerit> sizes;  // Those that are asked for.
  int largest_measurable = 0;    // Every size that is measured, up to this one, gives some answer.
  bool finds_anything = false;   // Right or wrong, for some n from 4 up.
};

// The entry point must have a sizing.
Survey survey_sizes(Attempt& attempt);

}  // namespace kata
