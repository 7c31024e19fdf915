class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> p(n);
        for (int i = 0; i < n; i++) p[i] = i;
        vector<vector<string>> ans;
        do {
            bool ok = true;
            for (int i = 0; i < n && ok; i++)
                for (int j = i + 1; j < n && ok; j++)
                    if (abs(p[i] - p[j]) == j - i) ok = false;
            if (ok) {
                vector<string> b(n, string(n, '.'));
                for (int i = 0; i < n; i++) b[i][p[i]] = 'Q';
                ans.push_back(b);
            }
        } while (next_permutation(p.begin(), p.end()));
        return ans;
    }
};
