// Calls to make in a new process: to show a fault again, to debug, or to time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "entry_points/entry_point.hpp"

namespace kata {

struct Reproduction {
  std::string function;
  std::vector<long long> earlier;  // Sizes to call first, where a fault needs them.
  Values arguments;                // Of the last call.
  std::vector<Values> before;      // Instead of `earlier`, for an entry point without sizes.

  bool needs_earlier_calls() const { return !earlier.empty() || !before.empty(); }

  // The board, if the call takes one and nothing else; otherwise no rows.
  nqueens::Board board() const;
  // n, if the call takes that or a board and nothing else.
  std::optional<int> size() const;
};

// The entry point must have a sizing.
Reproduction call_for_size(const EntryPoint& entry, int n);

// As it would be written in C++, with the earlier calls: "f(4), after the calls for n = 1, 2, 3".
std::string describe(const Reproduction& calls, const EntryPoint& entry);

}  // namespace kata
