class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        N = n;
        place(0, 0, 0, 0);
        return res;
    }

private:
    int N, pos[16];
    vector<vector<string>> res;

    void place(int row, int c, int a, int b) {
        if (row == N) {
            vector<string> one(N, string(N, '.')), two = one;
            for (int i = 0; i < N; i++) one[i][pos[i]] = two[i][N - 1 - pos[i]] = 'Q';
            res.push_back(one);
            if (2 * pos[0] + 1 != N) res.push_back(two);
            return;
        }
        int width = row ? N : (N + 1) / 2;
        for (int m = ~(c | a | b) & ((1 << width) - 1); m; m &= m - 1) {
            pos[row] = __builtin_ctz(m);
            int q = 1 << pos[row];
            place(row + 1, c | q, (a | q) << 1, (b | q) >> 1);
        }
    }
};
