class Solution {
public:
    vector<vector<string>> res;
    bool used[10] = {false};
    bool leftUp(vector<string>& b, int r, int c) {
        while (--r >= 0 && --c >= 0) if (b[r][c] != '.') return true;
        return false;
    }
    bool rightUp(vector<string>& b, int r, int c) {
        while (--r >= 0 && ++c < (int)b.size()) if (b[r][c] != '.') return true;
        return false;
    }
    void go(vector<string>& b, int r) {
        if (r == b.size()) return res.push_back(b);
        for (int c = 0; c < b.size(); c++) {
            if (used[c]) continue;   // O(1) check!!
            if (leftUp(b, r, c) || rightUp(b, r, c)) continue;
            used[c] = true;  b[r][c] = 'Q';
            go(b, r + 1);
            used[c] = false; b[r][c] = '.';
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        go(b, 0);
        return res;
    }
};
