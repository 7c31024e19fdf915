// One queen per row, on a grid of characters; a square is tested by looking up the board from it.

#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

// Walks up from (row, col), `step` columns sideways per row, until a queen or the edge.
bool sees_queen(const Board& board, int row, int col, int step) {
  const int n = static_cast<int>(board.size());
  for (int r = row - 1, c = col + step; r >= 0 && c >= 0 && c < n; --r, c += step) {
    if (board[r][c] == 'Q') {
      return true;
    }
  }
  return false;
}

// The rows below are still empty, so three of the eight directions are enough.
bool is_safe(const Board& board, int row, int col) {
  return !sees_queen(board, row, col, 0) &&   // column
         !sees_queen(board, row, col, -1) &&  // falling diagonal
         !sees_queen(board, row, col, 1);     // rising diagonal
}

void place(int n, int row, Board& board, std::vector<Board>& boards) {
  if (row == n) {
    boards.push_back(board);
    return;
  }
  for (int col = 0; col < n; ++col) {
    if (is_safe(board, row, col)) {
      board[row][col] = 'Q';
      place(n, row + 1, board, boards);
      board[row][col] = '.';
    }
  }
}

}  // namespace

std::vector<std::vector<std::string>> solveNQueens(int n) {
  if (n <= 0) {
    return {};
  }
  Board board(n, std::string(n, '.'));
  std::vector<Board> boards;
  place(n, 0, board, boards);
  return boards;
}
