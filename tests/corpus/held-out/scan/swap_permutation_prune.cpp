class Solution {
    vector<vector<string>> ret;
    void perm(vector<int>& p, size_t k) {
        if (k == p.size()) {
            ret.emplace_back(k, string(k, '.'));
            for (size_t i = 0; i < k; ++i) ret.back()[i][p[i]] = 'Q';
            return;
        }
        for (size_t i = k; i < p.size(); ++i) {
            swap(p[k], p[i]);
            bool ok = true;
            for (size_t j = 0; ok && j < k; ++j) ok = abs(p[j] - p[k]) != int(k - j);
            if (ok) perm(p, k + 1);
            swap(p[k], p[i]);
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        perm(p, 0);
        return ret;
    }
};
