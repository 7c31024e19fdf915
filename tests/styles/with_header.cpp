// The search is in a header beside the file.
#include "with_header.h"
vector<vector<string>> solveNQueens(int n) {
  vector<int> q(n);
  vector<vector<string>> out;
  place(0, n, q, out);
  return out;
}
