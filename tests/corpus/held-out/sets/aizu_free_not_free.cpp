#include <string>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define FREE -1
#define NOT_FREE 1

int N, row[16], col[16], dpos[31], dneg[31];
vector<vector<string>> kotae;

void initialize() {
  rep(i, N) row[i] = FREE, col[i] = FREE;
  rep(i, 2 * N - 1) dpos[i] = FREE, dneg[i] = FREE;
  kotae.clear();
}
void printBoard() {
  vector<string> s(N);
  rep(i, N) rep(j, N) s[i] += (row[i] == j) ? 'Q' : '.';
  kotae.push_back(s);
}
void recursive(int i) {
  if (i == N) { printBoard(); return; }  // 配置に成功
  rep(j, N) {
    // (i, j) が他のクイーンに攻撃されている場合は無視
    if (NOT_FREE == col[j] || NOT_FREE == dpos[i + j] || NOT_FREE == dneg[i - j + N - 1]) continue;
    row[i] = j; col[j] = dpos[i + j] = dneg[i - j + N - 1] = NOT_FREE;
    recursive(i + 1);
    row[i] = col[j] = dpos[i + j] = dneg[i - j + N - 1] = FREE;
  }
}
vector<vector<string>> solveNQueens(int n) {
  N = n;
  initialize();
  recursive(0);
  return kotae;
}
