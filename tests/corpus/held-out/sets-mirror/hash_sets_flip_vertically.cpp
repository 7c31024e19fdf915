class Solution {
public:
    unordered_set<int> rows, posDiag, negDiag;
    vector<vector<string>> res;

    void backtrack(int c, vector<string>& board) {
        int n = board.size();
        if (c == n) {
            res.push_back(board);
            return;
        }
        int limit = n;
        if (c == 0) limit = ceil(n / 2.0);
        for (int r = 0; r < limit; r++) {
            if (rows.count(r) or posDiag.count(r + c) or negDiag.count(r - c)) continue;
            rows.insert(r); posDiag.insert(r + c); negDiag.insert(r - c);
            board[r][c] = 'Q';
            backtrack(c + 1, board);
            board[r][c] = '.';
            rows.erase(r); posDiag.erase(r + c); negDiag.erase(r - c);
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        backtrack(0, board);
        int found = res.size();
        for (int i = 0; i < found; i++) {
            if (n % 2 && res[i][n / 2][0] == 'Q') continue;
            vector<string> upsideDown(res[i].rbegin(), res[i].rend());
            res.push_back(upsideDown);
        }
        return res;
    }
};
