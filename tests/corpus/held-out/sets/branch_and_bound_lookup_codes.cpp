#include <string>
#include <vector>
using namespace std;

class Solution {
    vector<vector<int>> slashCode, backslashCode;
    vector<bool> rowLookup, slashCodeLookup, backslashCodeLookup;
    vector<string> board;
    vector<vector<string>> solutions;

    bool isSafe(int row, int col) {
        return !(slashCodeLookup[slashCode[row][col]] || backslashCodeLookup[backslashCode[row][col]] || rowLookup[row]);
    }
    void setQueen(int row, int col, bool on) {
        board[row][col] = on ? 'Q' : '.';
        rowLookup[row] = on;
        slashCodeLookup[slashCode[row][col]] = on;
        backslashCodeLookup[backslashCode[row][col]] = on;
    }
    void solveNQueensUtil(int col, int N) {
        if (col >= N) { solutions.push_back(board); return; }
        int i = 0;
        while (i < N) {
            if (isSafe(i, col)) {
                setQueen(i, col, true);
                solveNQueensUtil(col + 1, N);
                setQueen(i, col, false);
            }
            i++;
        }
    }
public:
    vector<vector<string>> solveNQueens(int N) {
        slashCode = backslashCode = vector<vector<int>>(N, vector<int>(N));
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                slashCode[r][c] = r + c, backslashCode[r][c] = r - c + N - 1;
        rowLookup.resize(N);
        slashCodeLookup.resize(2 * N - 1);
        backslashCodeLookup.resize(2 * N - 1);
        board.resize(N, string(N, '.'));
        solveNQueensUtil(0, N);
        return solutions;
    }
};
