class Solution {
public:
    int n;
    vector<vector<int>> hits;
    vector<string> cur;
    vector<vector<string>> ret;

    void mark(int r, int c, int delta) {
        for (int k = 1; r + k < n; k++) {
            hits[r + k][c] += delta;
            if (c - k >= 0) hits[r + k][c - k] += delta;
            if (c + k < n) hits[r + k][c + k] += delta;
        }
    }

    void dfs(int r) {
        if (r == n) {
            ret.push_back(cur);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (hits[r][c] > 0) continue;
            cur[r][c] = 'Q';
            mark(r, c, +1);
            dfs(r + 1);
            mark(r, c, -1);
            cur[r][c] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        this->n = n;
        hits.assign(n, vector<int>(n));
        cur.assign(n, string(n, '.'));
        dfs(0);
        return ret;
    }
};
