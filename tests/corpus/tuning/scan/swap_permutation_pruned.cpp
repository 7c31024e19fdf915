class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> rows(n, string(n, '.'));
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        for (int i = 0; i < n; ++i) rows[i][i] = 'Q';
        vector<vector<string>> all;
        function<void(int)> permute = [&](int k) {
            if (k == n) {
                all.emplace_back();
                for (int c : p) all.back().push_back(rows[c]);
                return;
            }
            for (int i = k; i < n; ++i) {
                swap(p[k], p[i]);
                bool ok = true;
                for (int j = k - 1; ok && j >= 0; --j) ok = abs(p[k] - p[j]) != k - j;
                if (ok) permute(k + 1);
                swap(p[k], p[i]);
            }
        };
        permute(0);
        return all;
    }
};
