// The bitmask search (bit c is column c), where a row with a given queen allows only her square.
// Given queens are placed like any others, so a clash among them is an ordinary dead end.

#include <bit>
#include <cstddef>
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

// Every square of an empty row; the queen's square if there is one; none if there are several.
unsigned allowed_squares(const std::string& row) {
  unsigned allowed = (1U << row.size()) - 1;
  for (std::size_t col = 0; col < row.size(); ++col) {
    if (row[col] == 'Q') {
      allowed &= 1U << col;
    }
  }
  return allowed;
}

void place(const std::vector<unsigned>& allowed, int row, unsigned columns, unsigned falling,
           unsigned rising, std::vector<int>& queens, std::vector<Board>& boards) {
  const int n = static_cast<int>(allowed.size());
  if (row == n) {
    boards.push_back(draw(queens));
    return;
  }
  unsigned free = allowed[row] & ~(columns | falling | rising);
  while (free != 0) {
    const unsigned queen = free & -free;  // the lowest set bit
    free ^= queen;
    const unsigned next_falling = (falling | queen) << 1;
    const unsigned next_rising = (rising | queen) >> 1;
    queens.push_back(std::countr_zero(queen));
    place(allowed, row + 1, columns | queen, next_falling, next_rising, queens, boards);
    queens.pop_back();
  }
}

}  // namespace

std::vector<std::vector<std::string>> completeNQueens(std::vector<std::string> board) {
  if (board.empty()) {
    return {};
  }
  std::vector<unsigned> allowed(board.size());
  for (std::size_t row = 0; row < board.size(); ++row) {
    allowed[row] = allowed_squares(board[row]);
  }
  std::vector<int> queens;
  std::vector<Board> boards;
  place(allowed, 0, 0, 0, 0, queens, boards);
  return boards;
}
