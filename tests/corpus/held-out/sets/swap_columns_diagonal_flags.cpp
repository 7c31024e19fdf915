class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        vector<int> p(n);
        for (int i = 0; i < n; ++i) b[i][p[i] = i] = 'Q';
        vector<char> up(2 * n), down(2 * n);
        vector<vector<string>> ans;
        auto dfs = [&](auto& dfs, int r) {
            if (r == n) { ans.push_back(b); return; }
            for (int i = r; i < n; ++i) {
                char &u = up[r + p[i]], &d = down[r - p[i] + n];
                if (u | d) continue;
                u = d = 1;
                swap(p[r], p[i]); swap(b[r], b[i]);
                dfs(dfs, r + 1);
                swap(p[r], p[i]); swap(b[r], b[i]);
                u = d = 0;
            }
        };
        dfs(dfs, 0);
        return ans;
    }
};
