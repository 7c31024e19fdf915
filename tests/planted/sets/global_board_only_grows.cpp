// The global board is grown to fit but never shrunk, so a smaller n after a larger one gets
// oversized boards.
// verdict: wrong-answer
// caught-by: repeat-calls call-sequence
// mistake: stale-state

#include <string>
#include <vector>
using namespace std;

vector<string> rows;

class Solution {
  int size;
  vector<int> file, down, up;
  vector<vector<string>> found;

  void dfs(int r) {
    if (r == size) {
      found.push_back(rows);
      return;
    }
    for (int c = 0; c < size; ++c) {
      int d = r - c + size - 1, u = r + c;
      if (file[c] || down[d] || up[u]) continue;
      file[c] = down[d] = up[u] = 1;
      rows[r][c] = 'Q';
      dfs(r + 1);
      rows[r][c] = '.';
      file[c] = down[d] = up[u] = 0;
    }
  }

 public:
  vector<vector<string>> solveNQueens(int n) {
    size = n;
    file.assign(n, 0);
    down.assign(2 * n - 1, 0);
    up.assign(2 * n - 1, 0);
    if ((int)rows.size() < n) rows.assign(n, string(n, '.'));
    dfs(0);
    return found;
  }
};
