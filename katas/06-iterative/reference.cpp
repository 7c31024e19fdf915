// The bitmask search (bit c is column c) with its call stack written out: one frame per row in
// progress. A call becomes a push and a return becomes a pop. For n up to 31.

#include <bit>
#include <cstddef>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

struct Frame {
  unsigned columns;
  unsigned falling;
  unsigned rising;
  unsigned untried;  // the free squares of this row that have not had their turn
};

Board draw(const std::vector<int>& queens) {
  Board board(queens.size(), std::string(queens.size(), '.'));
  for (std::size_t row = 0; row < queens.size(); ++row) {
    board[row][queens[row]] = 'Q';
  }
  return board;
}

}  // namespace

std::vector<std::vector<std::string>> solveNQueens(int n) {
  if (n <= 0) {
    return {};
  }
  const unsigned full = (1U << n) - 1;
  std::vector<int> queens(n);
  std::vector<Board> boards;
  std::vector<Frame> stack = {{0, 0, 0, full}};
  while (!stack.empty()) {
    Frame& top = stack.back();
    if (top.untried == 0) {
      stack.pop_back();
      continue;
    }
    const unsigned queen = top.untried & -top.untried;  // the lowest set bit
    top.untried ^= queen;
    queens[stack.size() - 1] = std::countr_zero(queen);
    const unsigned columns = top.columns | queen;
    const unsigned falling = (top.falling | queen) << 1;
    const unsigned rising = (top.rising | queen) >> 1;
    if (columns == full) {
      boards.push_back(draw(queens));
    } else {
      // This may move the frames, so `top` must not be used after it.
      stack.push_back({columns, falling, rising, full & ~(columns | falling | rising)});
    }
  }
  return boards;
}
