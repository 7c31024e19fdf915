// Fills the cells in reading order. On success the digits stay; on failure the board is as it was.

#include <vector>

namespace {

using Grid = std::vector<std::vector<char>>;

constexpr int kSide = 9;
constexpr char kBlank = '.';

bool fits(const Grid& board, int row, int col, char digit) {
  const int top = row / 3 * 3;
  const int left = col / 3 * 3;
  for (int at = 0; at < kSide; ++at) {
    if (board[row][at] == digit || board[at][col] == digit ||
        board[top + at / 3][left + at % 3] == digit) {
      return false;
    }
  }
  return true;
}

bool fill_from(Grid& board, int cell) {
  if (cell == kSide * kSide) {
    return true;
  }
  const int row = cell / kSide;
  const int col = cell % kSide;
  if (board[row][col] != kBlank) {
    return fill_from(board, cell + 1);
  }
  for (char digit = '1'; digit <= '9'; ++digit) {
    if (fits(board, row, col, digit)) {
      board[row][col] = digit;
      if (fill_from(board, cell + 1)) {
        return true;
      }
      board[row][col] = kBlank;
    }
  }
  return false;
}

}  // namespace

void solveSudoku(std::vector<std::vector<char>>& board) { fill_from(board, 0); }
