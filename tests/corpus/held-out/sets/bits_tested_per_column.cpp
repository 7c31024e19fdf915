class Solution {
public:
    // Bitmask solution, beats 100%
    vector<vector<string>> ans;
    void bitmaskDfs(vector<string>& b, int r, int cols, int d1, int d2) {
        int n = size(b);
        if (r == n) { ans.push_back(b); return; }
        int blocked = cols | d1 | d2;
        for (int c = 0; c < n; c++) {
            int m = 1 << c;
            if (blocked & m) continue;
            b[r][c] = 'Q';
            bitmaskDfs(b, r + 1, cols | m, (d1 | m) << 1, (d2 | m) >> 1);
            b[r][c] = '.';
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        bitmaskDfs(b, 0, 0, 0, 0);
        return ans;
    }
};
