// Every count is right, but the loop reverses copies of the rows, so each twin is its original
// again.
// verdict: wrong-answer
// caught-by: no-duplicates exact-set mirror-closure random-board completions
// n: 4
// mistake: twins-missing

#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
    vector<vector<string>> boards;
    vector<string> cur;
    int n;

    void put(int row, int col, int c, int d1, int d2) {
        int bit = 1 << col;
        c |= bit, d1 = (d1 | bit) << 1, d2 = (d2 | bit) >> 1;
        cur[row][col] = 'Q';
        if (row == n - 1) boards.push_back(cur);
        for (int m = ~(c | d1 | d2) & ((1 << n) - 1); m; m &= m - 1)
            put(row + 1, __builtin_ctz(m), c, d1, d2);
        cur[row][col] = '.';
    }

    void addTwins() {
        for (int i = 0, found = boards.size(); i < found; i++) {
            vector<string> twin = boards[i];
            for (auto line : twin) reverse(line.begin(), line.end());
            boards.push_back(twin);
        }
    }

public:
    vector<vector<string>> solveNQueens(int size) {
        n = size;
        cur.assign(n, string(n, '.'));
        for (int col = 0; col < n / 2; col++) put(0, col, 0, 0, 0);
        addTwins();
        if (n % 2) put(0, n / 2, 0, 0, 0);
        return boards;
    }
};
