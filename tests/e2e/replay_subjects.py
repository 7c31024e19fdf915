"""Small faulty solutions for the replay tests, each with one known first wrong step."""

UNDO_FORGOTTEN = """
class Solution {
  set<int> files, sums, gaps;
  vector<vector<string>> found;
  void fill(int y, vector<string>& grid) {
    const int n = grid.size();
    if (y == n) found.push_back(grid);
    for (int x = 0; x < n && y < n; ++x) {
      if (files.count(x) || sums.count(y + x) || gaps.count(y - x)) continue;
      files.insert(x), sums.insert(y + x), gaps.insert(y - x);
      grid[y][x] = 'Q';
      fill(y + 1, grid);
      grid[y][x] = '.';
      files.erase(x), sums.erase(y + x);
    }
  }
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<string> grid(n, string(n, '.'));
    fill(0, grid);
    return found;
  }
};
"""

# Counts only, so the board has to come from a mask. The recursion goes through std::function.
SAME_SHIFT = """
int totalNQueens(int n) {
  int found = 0;
  function<void(int, int, int)> go = [&](int down, int left, int right) {
    if (down == (1 << n) - 1) ++found;
    int open = ~(down | left | right) & ((1 << n) - 1);
    while (open) {
      int low = open & -open;
      open -= low;
      go(down | low, (left | low) << 1, (right | low) << 1);
    }
  };
  go(0, 0, 0);
  return found;
}
"""

# A global array that counts from 1 and keeps stale entries.
PREVIOUS_ROW_ONLY = """
int at[12];
bool fits(int k, int file) {
  for (int j = 1; j < k; ++j) {
    if (at[j] == file) return false;
  }
  return k == 1 || abs(at[k - 1] - file) != 1;
}
int ways(int k, int n) {
  if (k > n) return 1;
  int sum = 0;
  for (int file = 1; file <= n; ++file) {
    if (!fits(k, file)) continue;
    at[k] = file;
    sum += ways(k + 1, n);
  }
  return sum;
}
int totalNQueens(int n) { return ways(1, n); }
"""

MARKUP = """
// </script><script>document.title = "broken"</script> <!-- /* data */
int totalNQueens(int n) {
  string text = "</script><img src=x onerror=document.title='broken'>\\x1b[2J\\xff";
  text += "!";
  return n + text.size();
}
"""
