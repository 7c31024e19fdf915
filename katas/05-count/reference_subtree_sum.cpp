// Counting as sums up the search tree: a full board is worth 1, a dead end 0, and any other board
// the sum of its children. queens[row] is the column of that row's queen.

#include <cstdlib>
#include <vector>

namespace {

// Can a queen stand at (row, col), given the queens of the rows above?
bool is_safe(const std::vector<int>& queens, int row, int col) {
  for (int earlier = 0; earlier < row; ++earlier) {
    const int columns_apart = std::abs(col - queens[earlier]);
    if (columns_apart == 0 || columns_apart == row - earlier) {
      return false;
    }
  }
  return true;
}

// Entries from `row` on are never read before they are written, so there is nothing to undo.
long long count_below(int n, int row, std::vector<int>& queens) {
  if (row == n) {
    return 1;
  }
  long long total = 0;
  for (int col = 0; col < n; ++col) {
    if (is_safe(queens, row, col)) {
      queens[row] = col;
      total += count_below(n, row + 1, queens);
    }
  }
  return total;
}

}  // namespace

long long totalNQueens(int n) {
  if (n <= 0) {
    return 0;
  }
  std::vector<int> queens(n);
  return count_below(n, 0, queens);
}
