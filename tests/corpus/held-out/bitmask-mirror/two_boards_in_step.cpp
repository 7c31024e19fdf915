class Solution {
public:
    vector<vector<string>> ans;
    vector<string> A, B;
    int n;
    // tie = every queen so far is on the centre line
    void f(int i, int c, int x, int y, bool tie) {
        if (i == n) {
            ans.push_back(A);
            if (!tie) ans.push_back(B);
            return;
        }
        int m = ~(c | x | y) & ((1 << n) - 1);
        if (tie) m &= (1 << ((n + 1) >> 1)) - 1;
        for (; m; m &= m - 1) {
            int p = m & -m, j = __builtin_popcount(p - 1), k = n - 1 - j;
            A[i][j] = B[i][k] = 'Q';
            f(i + 1, c | p, (x | p) << 1, (y | p) >> 1, tie && j == k);
            A[i][j] = B[i][k] = '.';
        }
    }
    vector<vector<string>> solveNQueens(int N) {
        n = N;
        A = B = vector<string>(n, string(n, '.'));
        f(0, 0, 0, 0, true);
        return ans;
    }
};
