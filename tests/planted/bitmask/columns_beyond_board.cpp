// The free squares are not cut to n bits, so queens go beyond the last column.
// verdict: crash
// caught-by: runs
// n: 1
// mistake: mask-not-cut

#include <string>
#include <vector>
using namespace std;

struct Solution {
    vector<vector<string>> res;
    vector<string> b;

    void go(int n, int r, int v, int ld, int rd) {
        if (r == n) { res.push_back(b); return; }
        int open = ~(v | ld | rd);
        while (open) {
            int p = open & -open;
            open -= p;
            int c = __builtin_ctz(p);
            b[r][c] = 'Q';
            go(n, r + 1, v | p, (ld | p) << 1, (rd | p) >> 1);
            b[r][c] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        b.assign(n, string(n, '.'));
        go(n, 0, 0, 0, 0);
        return res;
    }
};
