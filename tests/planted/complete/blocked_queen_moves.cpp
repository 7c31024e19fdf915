// A given queen whose square is attacked is moved to a free one instead of ending the branch.
// verdict: wrong-answer
// caught-by: keeps-queens completions

#include <string>
#include <vector>

using Rows = std::vector<std::string>;

static void descend(const Rows& given, Rows& rows, int v, int l, int r, std::vector<Rows>& out) {
  const int n = given.size(), y = rows.size();
  if (y == n) return out.push_back(rows);
  int choices = ~(v | l | r) & ((1 << n) - 1);
  for (int x = 0; x < n; ++x)
    if (given[y][x] == 'Q' && (choices >> x & 1)) choices &= 1 << x;
  for (; choices; choices &= choices - 1) {
    const int bit = choices & -choices;
    rows.emplace_back(n, '.');
    rows[y][__builtin_ctz(bit)] = 'Q';
    descend(given, rows, v | bit, (l | bit) << 1, (r | bit) >> 1, out);
    rows.pop_back();
  }
}

std::vector<Rows> completeNQueens(Rows board) {
  std::vector<Rows> out;
  Rows rows;
  descend(board, rows, 0, 0, 0, out);
  return out;
}
