class Solution {
public:
    unordered_map<int, string> rowOf;
    vector<string> cur;
    vector<vector<string>> res;
    int done;

    void dfs(int col, int pie, int na) {
        if (col == done) {
            res.push_back(cur);
            return;
        }
        int taken = (col | pie | na) & done;
        while (taken < done) {
            int p = ~taken & (taken + 1); // 取最低位的 0
            taken |= p;
            cur.push_back(rowOf[p]);
            dfs(col | p, (pie | p) << 1, (na | p) >> 1);
            cur.pop_back();
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        done = (1 << n) - 1;
        for (int i = 0; i < n; ++i) (rowOf[1 << i] = string(n, '.'))[i] = 'Q';
        dfs(0, 0, 0);
        return res;
    }
};
