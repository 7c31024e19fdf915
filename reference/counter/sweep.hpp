// The counter's inner loop: one step of the bitmask search, for many boards at once.
//
// A recursive search spends most of its time recovering from wrong guesses at "is a square left?",
// which no processor can predict. A sweep never branches on that. It writes every board out, and
// moves the end of the list on only if the board is worth keeping.
#pragma once

#include <array>
#include <cstddef>

#include "border.hpp"

namespace nqueens::counter {

inline constexpr std::size_t kLanes = 8;        // Boards in one vector.
inline constexpr std::size_t kSweepSize = 256;  // Boards in one sweep, at most.

// Partial boards that have reached the same row, each with a square left to try there.
// One array for each field, so that a vector holds that field of kLanes boards.
struct Batch {
  // A batch below kSweepSize can receive a whole sweep, and vectors are written whole.
  using Field = std::array<Mask, 2 * kSweepSize + kLanes>;

  Field columns;
  Field falling;
  Field rising;
  Field untried;
  std::size_t size = 0;
};

// How to get from one open row to the next.
struct Descent {
  int rows = 1;      // More than 1 past a border queen's row.
  Mask allowed = 0;  // In the row arrived at.
};

// Each of the boards in `from`, starting at index `first`, tries its lowest untried square. The
// resulting board joins `to` unless it is a dead end; the old one stays unless it is used up.
using Sweep = void (*)(Batch& from, std::size_t first, Descent descent, Batch& to);

void portable_sweep(Batch& from, std::size_t first, Descent descent, Batch& to);

// The same with AVX2, or null if this processor lacks it.
Sweep vector_sweep();

}  // namespace nqueens::counter
