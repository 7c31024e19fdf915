// Every count is right, but nine rows of four bits do not fit in 32, so for n = 9 the first queen
// is always drawn in column 0.
// verdict: wrong-answer
// caught-by: exact-set no-attacks
// n: 9

#include <cstdint>
#include <string>
#include <vector>

// Each solution is packed into one integer, four bits to a row, and drawn at the end.
using Packed = std::uint32_t;

void collect(unsigned all, unsigned down, unsigned left, unsigned right, Packed path,
             std::vector<Packed>& paths) {
  if (down == all) paths.push_back(path);
  for (unsigned todo = all & ~(down | left | right); todo; todo &= todo - 1) {
    unsigned bit = todo & -todo;
    collect(all, down | bit, (left | bit) << 1, (right | bit) >> 1,
            path << 4 | __builtin_ctz(bit), paths);
  }
}

std::vector<std::vector<std::string>> solveNQueens(int n) {
  std::vector<Packed> paths;
  collect((1u << n) - 1, 0, 0, 0, 0, paths);
  std::vector<std::vector<std::string>> boards;
  for (size_t i = 0; i < paths.size(); ++i) {
    Packed path = paths[i];
    std::vector<std::string> board(n, std::string(n, '.'));
    for (int row = n - 1; row >= 0; --row, path >>= 4) board[row][path & 15] = 'Q';
    boards.push_back(board);
  }
  return boards;
}
