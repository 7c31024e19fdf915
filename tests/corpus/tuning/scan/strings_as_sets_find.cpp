class Solution {
public:
    // each string holds one letter per line that is already taken
    void go(int n, string cols, string sums, string diffs, vector<vector<string>>& out) {
        const int r = cols.length();
        if (r == n) {
            vector<string> v(n, string(n, '.'));
            for (int i = 0; i < n; i++) v[i][cols[i] - 'A'] = 'Q';
            out.push_back(v);
            return;
        }
        for (int c = 0; c < n; c++) {
            char a = 'A' + c, b = 'A' + r + c, d = 'A' + n + r - c;
            if (cols.find(a) == string::npos && sums.find(b) == string::npos && diffs.find(d) == string::npos)
                go(n, cols + a, sums + b, diffs + d, out);
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> out;
        go(n, "", "", "", out);
        return out;
    }
};
