class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> b(n, string(n, '.'));
        function<void(int, int, int, int)> dfs = [&](int r, int c, int d, int e) {
            if (r == n) {
                ans.push_back(b);
                if (n % 2 == 0 || b[0][n / 2] != 'Q') {
                    ans.push_back(b);
                    for (auto& s : ans.back()) reverse(s.begin(), s.end());
                }
                return;
            }
            int width = r ? n : (n + 1) / 2;
            int avail = ((1 << width) - 1) & ~(c | d | e);
            while (avail) {
                int j = __builtin_ctz(avail), p = 1 << j;
                avail ^= p;
                b[r][j] = 'Q';
                dfs(r + 1, c | p, (d | p) << 1, (e | p) >> 1);
                b[r][j] = '.';
            }
        };
        dfs(0, 0, 0, 0);
        return ans;
    }
};
