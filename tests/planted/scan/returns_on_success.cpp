// The search returns as soon as it has one board.
// verdict: wrong-answer
// caught-by: examples counts known-counts random-board completions
// n: 4
// mistake: first-solution-only

#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> out;
        vector<string> grid(n, string(n, '.'));
        fill(grid, 0, out);
        return out;
    }

private:
    bool clear(vector<string>& grid, int y, int x) {
        int n = grid.size();
        for (int up = 1; up <= y; up++) {
            if (grid[y - up][x] == 'Q') return false;
            if (x - up >= 0 && grid[y - up][x - up] == 'Q') return false;
            if (x + up < n && grid[y - up][x + up] == 'Q') return false;
        }
        return true;
    }

    bool fill(vector<string>& grid, int y, vector<vector<string>>& out) {
        int n = grid.size();
        if (y == n) {
            out.push_back(grid);
            return true;
        }
        for (int x = 0; x < n; x++) {
            if (clear(grid, y, x)) {
                grid[y][x] = 'Q';
                if (fill(grid, y + 1, out)) return true;
                grid[y][x] = '.';
            }
        }
        return false;
    }
};
