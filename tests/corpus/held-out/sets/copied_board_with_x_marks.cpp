class Solution {
public:
    vector<vector<string>> answer;

    vector<string> blockCells(vector<string> b, int r, int c, int n) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (i == r || j == c || i + j == r + c || i - j == r - c) {
                    b[i][j] = '.';
                }
            }
        }
        b[r][c] = 'Q';
        return b;
    }

    void helper(vector<string> b, int r, int n) {
        if (r == n) {
            answer.push_back(b);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (b[r][c] == 'x') { // x means still open
                helper(blockCells(b, r, c, n), r + 1, n);
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        helper(vector<string>(n, string(n, 'x')), 0, n);
        return answer;
    }
};
