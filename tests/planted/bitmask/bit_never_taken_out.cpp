// The loop puts the tried bit back instead of taking it out, and spins at the first dead end.
// verdict: timeout
// caught-by: runs
// n: 2
// mistake: endless-loop

#include <string>
#include <vector>
using namespace std;

struct Solution {
    vector<vector<string>> res;
    vector<string> b;

    void go(int n, int r, int v, int ld, int rd) {
        if (r == n) { res.push_back(b); return; }
        int open = ~(v | ld | rd) & ((1 << n) - 1);
        while (open) {
            int p = open & -open;
            open |= p;
            int c = __builtin_ctz(p);
            b[r][c] = 'Q';
            go(n, r + 1, v | p, (ld | p) << 1, (rd | p) >> 1);
            b[r][c] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        if (n == 1) return {{"Q"}};
        b.assign(n, string(n, '.'));
        go(n, 0, 0, 0, 0);
        return res;
    }
};
