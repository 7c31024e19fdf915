#include <string>
#include <vector>
using namespace std;

int board[15][15];
vector<vector<string>> solutions;

bool check(int r, int c, int n) {
  bool good = true;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      if (board[i][j] == 1) {
        if (i == r) good = false;
        if (j == c) good = false;
        if (i + j == r + c) good = false;
        if (i - j == r - c) good = false;
      }
    }
  }
  return good;
}

void save(int n) {
  vector<string> v;
  for (int i = 0; i < n; i++) {
    string s = "";
    for (int j = 0; j < n; j++) {
      if (board[i][j] == 1) s = s + "Q";
      else s = s + ".";
    }
    v.push_back(s);
  }
  solutions.push_back(v);
}

bool put(int r, int n) {
  if (r >= n) {
    save(n);
    return false;  // false so it keeps looking for more
  }
  for (int c = 0; c < n; c++) {
    if (check(r, c, n)) {
      board[r][c] = 1;
      if (put(r + 1, n)) return true;
      board[r][c] = 0;
    }
  }
  return false;
}

vector<vector<string>> solveNQueens(int n) {
  solutions.clear();
  put(0, n);
  return solutions;
}
