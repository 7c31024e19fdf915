// The new queen joins the diagonal masks after the shift, so her diagonals lag a row behind.
// verdict: wrong-answer
// caught-by: counts
// n: 2
// mistake: shift-before-place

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
            open -= p;
            int c = __builtin_ctz(p);
            b[r][c] = 'Q';
            go(n, r + 1, v | p, (ld << 1) | p, (rd >> 1) | p);
            b[r][c] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        b.assign(n, string(n, '.'));
        go(n, 0, 0, 0, 0);
        return res;
    }
};
