// One queen per row; a square is tested by scanning the queens above it.
// queens[row] is the column of that row's queen.

#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

Board draw(const std::vector<int>& queens) {
  Board board(queens.size(), std::string(queens.size(), '.'));
  for (std::size_t row = 0; row < queens.size(); ++row) {
    board[row][queens[row]] = 'Q';
  }
  return board;
}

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

void place(int n, int row, std::vector<int>& queens, std::vector<Board>& boards) {
  if (row == n) {
    boards.push_back(draw(queens));
    return;
  }
  for (int col = 0; col < n; ++col) {
    if (is_safe(queens, row, col)) {
      queens.push_back(col);
      place(n, row + 1, queens, boards);
      queens.pop_back();
    }
  }
}

}  // namespace

std::vector<std::vector<std::string>> solveNQueens(int n) {
  if (n <= 0) {
    return {};
  }
  std::vector<int> queens;
  std::vector<Board> boards;
  place(n, 0, queens, boards);
  return boards;
}
