class Solution {
public:
    vector<vector<string>> ans;

    bool has(const vector<int>& v, int x) { return find(v.begin(), v.end(), x) != v.end(); }

    // ported from my python solution
    void dfs(int n, vector<int> queens, vector<int> xy_dif, vector<int> xy_sum) {
        int p = queens.size();
        if (p == n) {
            vector<string> b(n, string(n, '.'));
            for (int i = 0; i < n; i++) b[i][queens[i]] = 'Q';
            ans.push_back(b);
            return;
        }
        for (int q = 0; q < n; q++) {
            if (has(queens, q) || has(xy_dif, p - q) || has(xy_sum, p + q)) continue;
            queens.push_back(q); xy_dif.push_back(p - q); xy_sum.push_back(p + q);
            dfs(n, queens, xy_dif, xy_sum);
            queens.pop_back(); xy_dif.pop_back(); xy_sum.pop_back();
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        dfs(n, {}, {}, {});
        return ans;
    }
};
