class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> path;
        search(n, path);
        return output;
    }

private:
    unordered_set<string> seen;
    vector<vector<string>> output;

    void search(int n, vector<string>& path) {
        int i = path.size();
        if (i == n) {
            output.push_back(path);
            return;
        }
        for (int j = 0; j < n; j++) {
            string c = "col" + to_string(j), d = "diag" + to_string(i - j), a = "anti" + to_string(i + j);
            if (seen.count(c) || seen.count(d) || seen.count(a)) continue;
            seen.insert({c, d, a});
            path.push_back(string(j, '.') + 'Q' + string(n - 1 - j, '.'));
            search(n, path);
            path.pop_back();
            for (auto& key : {c, d, a}) seen.erase(key);
        }
    }
};
