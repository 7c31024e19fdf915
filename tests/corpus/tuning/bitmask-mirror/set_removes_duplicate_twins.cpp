class Solution {
public:
    set<vector<string>> uniq;

    void rec(vector<string>& g, int n, int x, int rows, int up, int down) {
        if (x == n) {
            uniq.insert(g);
            uniq.insert(vector<string>(g.rbegin(), g.rend()));  // upside down is a solution too
            return;
        }
        int cand = ((1 << n) - 1) & ~(rows | up | down);
        if (x == 0) cand >>= n / 2;
        while (cand) {
            int y = 31 - __builtin_clz(cand);
            cand -= 1 << y;
            g[y][x] = 'Q';
            rec(g, n, x + 1, rows | 1 << y, (up | 1 << y) >> 1, (down | 1 << y) << 1);
            g[y][x] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> g(n, string(n, '.'));
        rec(g, n, 0, 0, 0, 0);
        return vector<vector<string>>(uniq.begin(), uniq.end());
    }
};
