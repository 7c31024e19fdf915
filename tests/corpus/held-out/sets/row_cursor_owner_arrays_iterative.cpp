class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<int> at(n, -1), shu(n), pie(2 * n), na(2 * n); // 竖 撇 捺
        for (int i = 0; i >= 0; ) {
            int &j = at[i];
            if (j != -1) shu[j] = pie[i + j] = na[i - j + n] = 0;
            do ++j; while (j < n && (shu[j] || pie[i + j] || na[i - j + n]));
            if (j == n) { j = -1; --i; continue; }
            shu[j] = pie[i + j] = na[i - j + n] = i + 1;
            if (i + 1 < n) { ++i; continue; }
            vector<string> t(n, string(n, '.'));
            for (int k = 0; k < n; ++k) t[shu[k] - 1][k] = 'Q';
            ans.push_back(move(t));
        }
        return ans;
    }
};
