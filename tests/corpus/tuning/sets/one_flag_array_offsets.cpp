class Solution {
public:
    std::vector<std::vector<std::string> > solveNQueens(int n) {
        std::vector<std::vector<std::string> > res;
        std::vector<std::string> b(n, std::string(n, '.'));
        // [0, n) columns, then 2n-1 of the 45 degree lines, then 2n-1 of the 135 degree lines
        std::vector<int> open(5 * n - 2, 1);
        solveNQueens(res, b, open, 0, n);
        return res;
    }
private:
    void solveNQueens(std::vector<std::vector<std::string> > &res, std::vector<std::string> &b,
                      std::vector<int> &open, int row, int &n) {
        if (row == n) {
            res.push_back(b);
            return;
        }
        for (int c = 0; c != n; ++c) {
            int &x = open[c], &y = open[n + row + c], &z = open[4 * n - 2 + c - row];
            if (x && y && z) {
                x = y = z = 0;
                b[row][c] = 'Q';
                solveNQueens(res, b, open, row + 1, n);
                b[row][c] = '.';
                x = y = z = 1;
            }
        }
    }
};
