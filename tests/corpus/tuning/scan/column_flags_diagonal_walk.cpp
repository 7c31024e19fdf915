class Solution {
    vector<vector<string>> res;
    vector<bool> used;

    bool diagonalsClear(vector<string>& b, int r, int c) {
        int n = b.size();
        for (int i = r - 1, l = c - 1, h = c + 1; i >= 0; --i, --l, ++h) {
            if (l >= 0 && b[i][l] == 'Q') return false;
            if (h < n && b[i][h] == 'Q') return false;
        }
        return true;
    }
    void backtrack(vector<string>& b, int r) {
        if (r == (int)b.size()) { res.push_back(b); return; }
        for (int c = 0; c < (int)b.size(); ++c) {
            if (used[c] || !diagonalsClear(b, r, c)) continue;
            used[c] = true; b[r][c] = 'Q';
            backtrack(b, r + 1);
            used[c] = false; b[r][c] = '.';
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        used.assign(n, false);
        vector<string> b(n, string(n, '.'));
        backtrack(b, 0);
        return res;
    }
};
