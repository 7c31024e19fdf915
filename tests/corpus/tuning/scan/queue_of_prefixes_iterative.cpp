class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> result;
        queue<vector<int>> bfs;
        bfs.push({});
        while (!bfs.empty()) {
            auto cur = bfs.front();
            bfs.pop();
            int depth = cur.size();
            if (depth == n) {
                vector<string> grid;
                for (int c : cur) {
                    grid.emplace_back(n, '.');
                    grid.back()[c] = 'Q';
                }
                result.push_back(grid);
                continue;
            }
            for (int c = 0; c < n; ++c) {
                int r = 0;
                for (; r < depth; ++r) {
                    int d = cur[r] - c;
                    if (d == 0 || d == depth - r || d == r - depth) break;
                }
                if (r < depth) continue;
                auto nxt = cur;
                nxt.push_back(c);
                bfs.push(nxt);
            }
        }
        return result;
    }
};
