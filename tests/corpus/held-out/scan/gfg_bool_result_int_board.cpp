#include <bits/stdc++.h>
using namespace std;

/* A utility function to check if a queen can be placed on board[row][col] */
bool isSafe(int board[10][10], int row, int col, int N)
{
    int i, j;
    for (i = 0; i < col; i++)
        if (board[row][i])
            return false;
    for (i = row, j = col; i >= 0 && j >= 0; i--, j--)
        if (board[i][j])
            return false;
    for (i = row, j = col; j >= 0 && i < N; i++, j--)
        if (board[i][j])
            return false;
    return true;
}

bool solveNQUtil(int board[10][10], int col, int N, vector<vector<string>>& result)
{
    if (col == N) {
        vector<string> v;
        for (int i = 0; i < N; i++) {
            stringstream ss;
            for (int j = 0; j < N; j++) ss << (board[i][j] == 1 ? 'Q' : '.');
            v.push_back(ss.str());
        }
        result.push_back(v);
        return true;
    }
    bool res = false;
    for (int i = 0; i < N; i++) {
        if (isSafe(board, i, col, N)) {
            board[i][col] = 1;
            res = solveNQUtil(board, col + 1, N, result) || res;
            board[i][col] = 0; // BACKTRACK
        }
    }
    return res;
}

vector<vector<string>> solveNQueens(int n)
{
    vector<vector<string>> result;
    int board[10][10];
    memset(board, 0, sizeof(board));
    if (solveNQUtil(board, 0, n, result) == false) return {};
    sort(result.begin(), result.end());
    return result;
}
