class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        // (cols, diag, anti, columns so far packed 4 bits each)
        vector<tuple<int, int, int, long long>> layer{{0, 0, 0, 0}};
        for (int r = 0; r < n; r++) {
            decltype(layer) nxt;
            for (auto [c, d, a, code] : layer)
                for (int m = ~(c | d | a) & ((1 << n) - 1); m; m &= m - 1) {
                    int k = __builtin_ffs(m) - 1, b = 1 << k;
                    nxt.emplace_back(c | b, (d | b) << 1, (a | b) >> 1, code * 16 + k);
                }
            layer.swap(nxt);
        }
        vector<vector<string>> res;
        for (auto& t : layer) {
            long long code = get<3>(t);
            vector<string> g(n, string(n, '.'));
            for (int r = n - 1; r >= 0; r--, code /= 16) g[r][code % 16] = 'Q';
            res.push_back(g);
        }
        return res;
    }
};
