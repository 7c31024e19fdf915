class Solution {
public:
    vector<vector<string>> ans;
    vector<string> b;
    int full;
    void f(int r, int c, int l, int d) {
        if (c == full) { ans.push_back(b); return; }
        for (int s = full & ~(c | l | d), p; s; s ^= p) {
            p = s & -s;
            int j = (int)round(log2(p));
            b[r][j] = 'Q';
            f(r + 1, c ^ p, (l ^ p) * 2, (d ^ p) / 2);
            b[r][j] = '.';
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        full = (1 << n) - 1;
        b = vector<string>(n, string(n, '.'));
        f(0, 0, 0, 0);
        return ans;
    }
};
