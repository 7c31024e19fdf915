// The queen is pushed, but never popped on the way back.
// verdict: wrong-answer
// caught-by: exact-set
// n: 4
// mistake: undo-forgotten
class Solution {
  vector<int> cols;
  vector<vector<string>> found;

  void go(int row, int n) {
    if (row == n) {
      found.emplace_back(n, string(n, '.'));
      for (int r = 0; r < n; r++) found.back()[r][cols[r]] = 'Q';
      return;
    }
    for (int c = 0; c < n; c++) {
      bool ok = true;
      for (int r = 0; r < row; r++) ok = ok && cols[r] != c && abs(cols[r] - c) != row - r;
      if (!ok) continue;
      cols.push_back(c);
      go(row + 1, n);
    }
  }

 public:
  vector<vector<string>> solveNQueens(int n) {
    go(0, n);
    return found;
  }
};
