class Solution {
public:
    // ' ' = still free, '.' = attacked. Every move gets its own copy, so nothing to undo.
    vector<string> withQueen(vector<string> b, int r, int c) {
        int n = b.size();
        b[r] = string(n, '.');
        b[r][c] = 'Q';
        for (int i = r + 1; i < n; i++) b[i][c] = '.';
        for (int i = r + 1, j = c + 1; i < n && j < n; i++, j++) b[i][j] = '.';
        for (int i = r + 1, j = c - 1; i < n && j >= 0; i++, j--) b[i][j] = '.';
        return b;
    }

    vector<vector<string>> finish(vector<string> b, int r) {
        if (r == (int)b.size()) return {b};
        vector<vector<string>> all;
        for (int c = 0; c < (int)b.size(); c++) {
            if (b[r][c] == ' ') {
                vector<vector<string>> sub = finish(withQueen(b, r, c), r + 1);
                all.insert(all.end(), sub.begin(), sub.end());
            }
        }
        return all;
    }

    vector<vector<string>> solveNQueens(int n) {
        return finish(vector<string>(n, string(n, ' ')), 0);
    }
};
