// Counts and lists N-Queens solutions, fast. Every answer is computed; docs/counter.md explains
// how.
//
// Each function treats n <= 0 as having no solutions, and throws std::out_of_range above
// kLargestCountedSize.
#pragma once

#include <cstdint>
#include <functional>

#include "nqueens/board.hpp"

namespace nqueens {

// The masks would hold 31 columns, but this size already takes weeks of processor time.
inline constexpr int kLargestCountedSize = 24;

struct CountOptions {
  int threads = 0;              // 0: one for each core.
  bool use_vector_code = true;  // Where has_vector_code(). The result is the same either way.
  // Called on the calling thread about ten times a second, with the share done, from 0 to 1.
  // It may throw to abandon the count.
  std::function<void(double)> on_progress;
};

std::int64_t count_solutions(int n, const CountOptions& options = {});

// Solutions that are turns or reflections of each other count once.
std::int64_t count_classes(int n, const CountOptions& options = {});

// Can this processor run the counter's vector instructions (AVX2)?
bool has_vector_code();

// Visits the solutions in dictionary order, each as it is found, until `visit` returns false.
void for_each_solution(int n, const std::function<bool(const Placement&)>& visit);

}  // namespace nqueens
