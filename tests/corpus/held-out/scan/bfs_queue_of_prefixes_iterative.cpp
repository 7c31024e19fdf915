class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        queue<vector<int>> q;
        q.push({});
        while (!q.empty()) {
            auto cur = q.front(); q.pop();
            int m = cur.size();
            if (m == n) {
                vector<string> b;
                for (int c : cur) b.push_back(string(c, '.') + "Q" + string(n - c - 1, '.'));
                res.push_back(b);
                continue;
            }
            for (int c = 0; c < n; ++c) {
                int i = 0;
                while (i < m && cur[i] != c && abs(cur[i] - c) != m - i) ++i;
                if (i < m) continue;
                cur.push_back(c);
                q.push(cur);
                cur.pop_back();
            }
        }
        return res;
    }
};
