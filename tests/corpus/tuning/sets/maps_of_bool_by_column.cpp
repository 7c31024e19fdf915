#include <bits/stdc++.h>
using namespace std;

map<int, bool> rowCheck;
map<int, bool> upperLeftDiagonal;
map<int, bool> bottomLeftDiagonal;

bool isSafe(int row, int col) {
    if (rowCheck[row] == true) return false;
    if (upperLeftDiagonal[col - row] == true) return false;
    if (bottomLeftDiagonal[row + col] == true) return false;
    return true;
}

void setQueen(int row, int col, bool value) {
    rowCheck[row] = value;
    upperLeftDiagonal[col - row] = value;
    bottomLeftDiagonal[row + col] = value;
}

void solve(vector<string> board, int col, int n, vector<vector<string>> &ans) {
    // base case
    if (col >= n) {
        ans.push_back(board);
        return;
    }
    // solve one case, recursion does the rest
    for (int row = 0; row < n; row++) {
        if (isSafe(row, col)) {
            board[row][col] = 'Q';
            setQueen(row, col, true);
            solve(board, col + 1, n, ans);
            board[row][col] = '.';
            setQueen(row, col, false);
        }
    }
}

vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> ans;
    solve(vector<string>(n, string(n, '.')), 0, n, ans);
    return ans;
}
