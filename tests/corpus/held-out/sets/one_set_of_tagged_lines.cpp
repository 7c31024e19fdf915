class Solution {
    set<pair<char, int>> seen;
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> out;
        vector<string> rows;
        function<void(int)> go = [&](int r) {
            if (r == n) { out.push_back(rows); return; }
            for (int c = 0; c < n; c++) {
                pair<char, int> v{'|', c}, s{'/', r + c}, b{'\\', r - c};
                if (seen.count(v) + seen.count(s) + seen.count(b) == 0) {
                    seen.insert({v, s, b});
                    rows.push_back(string(n, '.').replace(c, 1, "Q"));
                    go(r + 1);
                    rows.pop_back();
                    for (auto& k : {v, s, b}) seen.erase(k);
                }
            }
        };
        go(0);
        return out;
    }
};
