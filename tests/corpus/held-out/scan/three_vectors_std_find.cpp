// ported from my python solution
class Solution {
public:
    static bool in(int x, const vector<int>& v) { return find(v.begin(), v.end(), x) != v.end(); }
    static vector<int> plus1(vector<int> v, int x) { v.push_back(x); return v; }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<int>> result;
        function<void(vector<int>, vector<int>, vector<int>)> DFS = [&](vector<int> queens, vector<int> xy_dif, vector<int> xy_sum) {
            int p = queens.size();
            if (p == n) { result.push_back(queens); return; }
            for (int q = 0; q < n; q++)
                if (!in(q, queens) && !in(p - q, xy_dif) && !in(p + q, xy_sum))
                    DFS(plus1(queens, q), plus1(xy_dif, p - q), plus1(xy_sum, p + q));
        };
        DFS({}, {}, {});
        vector<vector<string>> out;
        for (auto& sol : result) {
            out.push_back({});
            for (int i : sol) out.back().push_back(string(n - 1, '.').insert(i, "Q"));
        }
        return out;
    }
};
