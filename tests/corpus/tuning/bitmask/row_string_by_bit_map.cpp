class Solution {
    unordered_map<int, string> rowFor;   // single bit -> the finished row
    vector<string> path;
    vector<vector<string>> res;

    void dfs(int freeCols, int pie, int na) {
        if (!freeCols) return res.push_back(path);
        int bits = freeCols & ~pie & ~na;
        while (bits > 0) {
            int rest = bits & (bits - 1);
            int p = bits - rest;
            path.push_back(rowFor[p]);
            dfs(freeCols - p, (pie | p) << 1, (na | p) >> 1);
            path.pop_back();
            bits = rest;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        for (int i = 0; i < n; i++) {
            string s(n, '.');
            s[i] = 'Q';
            rowFor[1 << i] = s;
        }
        dfs((1 << n) - 1, 0, 0);
        return res;
    }
};
