class Solution {
public:
    // 途中までの配置が正しいかどうか
    bool IsConsistent(const vector<string>& rows) {
        for (size_t i = 0; i < rows.size(); ++i) {
            for (size_t j = i + 1; j < rows.size(); ++j) {
                const long a = rows[i].find('Q'), b = rows[j].find('Q');
                if (a == b) return false;
                if (labs(a - b) == static_cast<long>(j - i)) return false;
            }
        }
        return true;
    }

    vector<vector<string>> Complete(vector<string> rows, int n) {
        if (rows.size() == n) return {rows};
        vector<vector<string>> boards;
        for (int x = 0; x < n; ++x) {
            string line(n, '.');
            line[x] = 'Q';
            rows.push_back(line);
            if (IsConsistent(rows)) {
                auto sub = Complete(rows, n);
                boards.insert(boards.end(), sub.begin(), sub.end());
            }
            rows.pop_back();
        }
        return boards;
    }

    vector<vector<string>> solveNQueens(int n) { return Complete({}, n); }
};
