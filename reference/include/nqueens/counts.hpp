// Published counts. Tests compare with them; nothing answers from them.
#pragma once

#include <cstdint>

namespace nqueens {

// Both give 0 for n <= 0, and throw std::out_of_range past their table.
std::int64_t published_solutions(int n);  // OEIS A000170, to n = 20.
std::int64_t published_classes(int n);    // OEIS A002562, to n = 16.

}  // namespace nqueens
