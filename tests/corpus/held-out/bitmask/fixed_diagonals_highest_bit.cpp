class Solution {
    unsigned freeCols = 0, sumDiag = 0, difDiag = 0;
    int N = 0;
    vector<string> grid;
    vector<vector<string>> found;

    void toggle(int r, int c) {
        freeCols ^= 1u << c;
        sumDiag ^= 1u << (r + c);
        difDiag ^= 1u << (c + N - 1 - r);
        grid[r][c] ^= 'Q' ^ '.';
    }
    void row(int r) {
        if (!freeCols) { found.push_back(grid); return; }
        unsigned cand = freeCols & ~(sumDiag >> r) & ~(difDiag >> (N - 1 - r));
        while (cand) {
            int c = 31 - __builtin_clz(cand);
            cand &= ~(1u << c);
            toggle(r, c);
            row(r + 1);
            toggle(r, c);
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        N = n;
        freeCols = (1u << n) - 1;
        grid = vector<string>(n, string(n, '.'));
        row(0);
        return found;
    }
};
