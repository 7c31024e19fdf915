// A row that runs out is not reset, so it has no columns left when it is entered again.
// verdict: wrong-answer
// caught-by: examples counts
// n: 4
// mistake: undo-forgotten

#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> result;
    vector<int> pos(n, -1);
    int row = 0;
    while (row >= 0) {
        pos[row]++;
        if (pos[row] >= n) {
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
