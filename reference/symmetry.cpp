#include "nqueens/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace nqueens {

Board transform(const Board& board, const Symmetry& symmetry) {
  const int n = static_cast<int>(board.size());
  Board image = board;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      Square to{row, column};
      if (symmetry.transposes) std::swap(to.row, to.column);
      if (symmetry.flips_rows) to.row = n - 1 - to.row;
      if (symmetry.flips_columns) to.column = n - 1 - to.column;
      image[to.row][to.column] = board[row][column];
    }
  }
  return image;
}

Board canonical(const Board& board) {
  Board least = board;
  for (const Symmetry& symmetry : kSymmetries) least = std::min(least, transform(board, symmetry));
  return least;
}

}  // namespace nqueens
