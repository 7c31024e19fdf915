#include <string>
#include <vector>
#include <cstring>
using namespace std;
// 紫书 p192
int C[20];
void search(int cur, int n, vector<vector<string>>* out) {
  if (cur == n) {
    vector<string> b;
    char buf[21];
    for (int i = 0; i < n; i++) {
      memset(buf, '.', n); buf[n] = '\0'; buf[C[i]] = 'Q';
      b.push_back(buf);
    }
    out->push_back(b);
  } else for (int i = 0; i < n; i++) {
    C[cur] = i;
    for (int j = 0; j < cur; j++)
      if (C[cur] == C[j] || cur-C[cur] == j-C[j] || cur+C[cur] == j+C[j]) goto next;
    search(cur+1, n, out);
    next:;
  }
}
vector<vector<string>> solveNQueens(int n) {
  vector<vector<string>> r;
  search(0, n, &r);
  return r;
}
