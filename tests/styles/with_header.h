#pragma once
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;
#define numbers 0
void place(int row, int n, vector<int>& q, vector<vector<string>>& out) {
  if (row == n) {
    out.emplace_back(n, string(n, '.'));
    for (int r = 0; r < n; r++) out.back()[r][q[r]] = 'Q';
    return;
  }
  for (q[row] = 0; q[row] < n; q[row]++) {
    int r = 0;
    while (r < row && q[r] != q[row] && abs(q[r] - q[row]) != row - r) r++;
    if (r == row) place(row + 1, n, q, out);
  }
}
