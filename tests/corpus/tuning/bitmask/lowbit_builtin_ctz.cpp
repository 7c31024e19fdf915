class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        auto solutions = vector<vector<string>>();
        auto queens = vector<int>(n, -1);
        solve(solutions, queens, n, 0, 0, 0, 0);
        return solutions;
    }

    void solve(vector<vector<string>> &solutions, vector<int> &queens, int n, int row, int columns, int d1, int d2) {
        if (row == n) {
            vector<string> board(n, string(n, '.'));
            for (int i = 0; i < n; i++) board[i][queens[i]] = 'Q';
            solutions.push_back(board);
        } else {
            int available = ((1 << n) - 1) & (~(columns | d1 | d2));
            while (available != 0) {
                int position = available & (-available);
                available = available & (available - 1);
                queens[row] = __builtin_ctz(position);
                solve(solutions, queens, n, row + 1, columns | position, (d1 | position) >> 1, (d2 | position) << 1);
            }
        }
    }
};
