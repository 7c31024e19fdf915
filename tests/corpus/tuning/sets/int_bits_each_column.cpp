// Bitmask solution, beats 100%
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> board(n, string(n, '.'));
        auto dfs = [&](auto& dfs, int i, int cols, int d1, int d2) {
            if (i == n) {
                ans.push_back(board);
                return;
            }
            for (int j = 0; j < n; j++) {
                int a = 1 << j, b = 1 << (i + j), c = 1 << (i - j + n - 1);
                if ((cols & a) || (d1 & b) || (d2 & c)) continue;
                board[i][j] = 'Q';
                dfs(dfs, i + 1, cols | a, d1 | b, d2 | c);
                board[i][j] = '.';
            }
        };
        dfs(dfs, 0, 0, 0, 0);
        return ans;
    }
};
