// Rows with a given queen are skipped, so given queens are never compared with each other.
// verdict: wrong-answer
// caught-by: clashing-queens

#include <string>
#include <vector>
using namespace std;

// Is (r, c) attacked by a queen on any other square?
bool attacked(const vector<string>& b, int r, int c) {
    int n = b.size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (b[i][j] == 'Q' && (i != r || j != c) &&
                (i == r || j == c || i - j == r - c || i + j == r + c))
                return true;
    return false;
}

void finish(vector<string>& b, int r, vector<vector<string>>& out) {
    int n = b.size();
    if (r == n) {
        out.push_back(b);
        return;
    }
    size_t given = b[r].find('Q');
    if (given != string::npos) {
        finish(b, r + 1, out);
        return;
    }
    for (int c = 0; c < n; c++) {
        if (attacked(b, r, c)) continue;
        b[r][c] = 'Q';
        finish(b, r + 1, out);
        b[r][c] = '.';
    }
}

vector<vector<string>> completeNQueens(vector<string> board) {
    vector<vector<string>> out;
    finish(board, 0, out);
    return out;
}
