class Solution {
public:
    int totalNQueens(int n) {
        vector<tuple<int, int, int>> level{{0, 0, 0}};
        for (int row = 0; row < n; row++) {
            vector<tuple<int, int, int>> next;
            for (auto [c, a, b] : level)
                for (int m = ~(c | a | b) & ((1 << n) - 1); m; m &= m - 1) {
                    int x = m & -m;
                    next.emplace_back(c | x, (a | x) << 1, (b | x) >> 1);
                }
            level.swap(next);
        }
        return level.size();
    }
};
