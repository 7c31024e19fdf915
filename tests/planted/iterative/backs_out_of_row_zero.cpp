// The loop does not stop when the first row runs out, and goes on to row -1.
// verdict: crash
// caught-by: runs
// n: 1
// mistake: negative-index

#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> result;
    vector<int> pos(n, -1);
    int row = 0;
    while (row < n) {
        pos[row]++;
        if (pos[row] >= n) {
            pos[row] = -1;
            row--;
            continue;
        }
        bool hit = false;
        for (int r = 0; r < row; r++)
            if (pos[r] == pos[row] || abs(pos[r] - pos[row]) == row - r) hit = true;
        if (hit) continue;
        if (row < n - 1) {
            row++;
            continue;
        }
        vector<string> board(n, string(n, '.'));
        for (int r = 0; r < n; r++) board[r][pos[r]] = 'Q';
        result.push_back(board);
    }
    return result;
}
