// The right answers. The oracle steps through permutations in dictionary order and shares no
// search code with any kata, so a slip in one cannot hide the same slip in the other.
#pragma once

#include "nqueens/board.hpp"

namespace nqueens {

inline constexpr int kLargestOracleSize = 10;

// Sorted, and computed once for each n. Empty for n <= 0; throws std::out_of_range above
// kLargestOracleSize. Not thread-safe.
const Boards& all_solutions(int n);

// The solutions that keep every queen of `given`, sorted.
inline Boards completions_of(const Board& given) {
  Boards completions;
  for (const Board& solution : all_solutions(static_cast<int>(given.size()))) {
    if (keeps_queens(solution, given)) completions.push_back(solution);
  }
  return completions;
}

}  // namespace nqueens
