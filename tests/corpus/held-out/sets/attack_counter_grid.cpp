class Solution {
    int n;
    vector<vector<int>> hit;
    vector<string> cur;
    vector<vector<string>> all;
    void mark(int r, int c, int delta) {
        for (int k = 1; r + k < n; ++k) {
            hit[r + k][c] += delta;
            if (c >= k) hit[r + k][c - k] += delta;
            if (c + k < n) hit[r + k][c + k] += delta;
        }
    }
    void put(int r) {
        if (r == n) { all.push_back(cur); return; }
        for (int c = 0; c < n; ++c) {
            if (hit[r][c] > 0) continue;
            cur[r][c] = 'Q'; mark(r, c, +1);
            put(r + 1);
            cur[r][c] = '.'; mark(r, c, -1);
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        hit.assign(n, vector<int>(n));
        cur.assign(n, string(n, '.'));
        put(0);
        return all;
    }
};
