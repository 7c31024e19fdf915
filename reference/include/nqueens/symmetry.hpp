// The 8 ways to turn or flip a square board. Each maps solutions to solutions.
#pragma once

#include <array>
#include <string_view>

#include "nqueens/board.hpp"

namespace nqueens {

// Transposes first, then flips; the 8 combinations are the 8 symmetries.
struct Symmetry {
  bool transposes = false;
  bool flips_rows = false;
  bool flips_columns = false;
  std::string_view name;
};

inline constexpr Symmetry kMirror{false, false, true, "mirrored left to right"};
inline constexpr Symmetry kTranspose{true, false, false, "reflected in the falling diagonal"};

inline constexpr std::array<Symmetry, 8> kSymmetries{{
    {false, false, false, "unchanged"},
    kMirror,
    {false, true, false, "flipped top to bottom"},
    {false, true, true, "given a half turn"},
    kTranspose,
    {true, false, true, "given a quarter turn clockwise"},
    {true, true, false, "given a quarter turn anticlockwise"},
    {true, true, true, "reflected in the rising diagonal"},
}};

// Both need a square board.
Board transform(const Board& board, const Symmetry& symmetry);
Board canonical(const Board& board);  // The same board for all members of a class.

}  // namespace nqueens
