// The queen is not taken off the grid after her branch.
// verdict: wrong-answer
// caught-by: examples counts
// n: 4
// mistake: undo-forgotten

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

    void fill(vector<string>& grid, int y, vector<vector<string>>& out) {
        int n = grid.size();
        if (y == n) {
            out.push_back(grid);
            return;
        }
        for (int x = 0; x < n; x++) {
            if (clear(grid, y, x)) {
                grid[y][x] = 'Q';
                fill(grid, y + 1, out);
            }
        }
    }
};
