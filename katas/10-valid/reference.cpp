// One pass over the squares. Each queen takes her four lines, and none may be taken already.

#include <string>
#include <vector>

namespace {

bool take(std::vector<bool>& lines, int line) {
  const bool was_free = !lines[line];
  lines[line] = true;
  return was_free;
}

}  // namespace

bool isValidBoard(std::vector<std::string> board) {
  const int n = static_cast<int>(board.size());
  std::vector<bool> rows(n);
  std::vector<bool> columns(n);
  std::vector<bool> falling(2 * n - 1);
  std::vector<bool> rising(2 * n - 1);
  int queens = 0;
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      if (board[row][col] != 'Q') {
        continue;
      }
      if (!take(rows, row) || !take(columns, col) || !take(falling, row - col + n - 1) ||
          !take(rising, row + col)) {
        return false;
      }
      ++queens;
    }
  }
  return queens == n;
}
