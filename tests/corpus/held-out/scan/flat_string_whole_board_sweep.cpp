class Solution {
public:
    int sz;
    set<string> uniq;
    bool attacked(const string &s, int pos) {
        for (int p = 0; p < sz * sz; p++) {
            if (s[p] != 'Q') continue;
            int a = p / sz - pos / sz, b = p % sz - pos % sz;
            if (a == 0 or b == 0 or a == b or a == -b) return 1;
        }
        return 0;
    }
    void rec(string s, int start) {
        if (start == sz * sz) { uniq.insert(s); return; }
        for (int p = start; p < start + sz; p++)
            if (!attacked(s, p)) {
                string t = s;
                t[p] = 'Q';
                rec(t, start + sz);
            }
    }
    vector<vector<string>> solveNQueens(int n) {
        sz = n;
        rec(string(n * n, '.'), 0);
        vector<vector<string>> ans;
        for (auto s : uniq) {
            vector<string> v;
            for (int i = 0; i < n; i++) v.push_back(s.substr(i * n, n));
            ans.push_back(v);
        }
        return ans;
    }
};
