class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> board(n, string(n, '.'));
        vector<bool> col(n), d1(2 * n - 1), d2(2 * n - 1);
        function<void(int, int)> dfs = [&](int r, int limit) {
            if (r == n) {
                ans.push_back(board);
                if (n % 2 == 0 || board[0][n / 2] != 'Q') {
                    ans.push_back(board);
                    for (string& s : ans.back()) reverse(s.begin(), s.end());
                }
                return;
            }
            for (int c = 0; c < limit; c++) {
                if (col[c] || d1[r + c] || d2[r - c + n - 1]) continue;
                col[c] = d1[r + c] = d2[r - c + n - 1] = true;
                board[r][c] = 'Q';
                dfs(r + 1, n);
                board[r][c] = '.';
                col[c] = d1[r + c] = d2[r - c + n - 1] = false;
            }
        };
        dfs(0, (n + 1) / 2);
        return ans;
    }
};
