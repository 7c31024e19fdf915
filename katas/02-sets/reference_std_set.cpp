// One queen per row; three real sets remember the lines that are taken. A set takes negative keys
// as they are, but each look-up walks a tree and each insertion allocates: flag arrays are faster.

#include <cstddef>
#include <set>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

struct Taken {
  std::set<int> columns;  // col
  std::set<int> falling;  // row - col
  std::set<int> rising;   // row + col
};

Board draw(const std::vector<int>& queens) {
  Board board(queens.size(), std::string(queens.size(), '.'));
  for (std::size_t row = 0; row < queens.size(); ++row) {
    board[row][queens[row]] = 'Q';
  }
  return board;
}

void place(int n, int row, Taken& taken, std::vector<int>& queens, std::vector<Board>& boards) {
  if (row == n) {
    boards.push_back(draw(queens));
    return;
  }
  for (int col = 0; col < n; ++col) {
    const int fall = row - col;
    const int rise = row + col;
    if (taken.columns.contains(col) || taken.falling.contains(fall) ||
        taken.rising.contains(rise)) {
      continue;
    }
    taken.columns.insert(col);
    taken.falling.insert(fall);
    taken.rising.insert(rise);
    queens.push_back(col);
    place(n, row + 1, taken, queens, boards);
    queens.pop_back();
    taken.columns.erase(col);
    taken.falling.erase(fall);
    taken.rising.erase(rise);
  }
}

}  // namespace

std::vector<std::vector<std::string>> solveNQueens(int n) {
  if (n <= 0) {
    return {};
  }
  Taken taken;
  std::vector<int> queens;
  std::vector<Board> boards;
  place(n, 0, taken, queens, boards);
  return boards;
}
