#include <iostream>
#include <string>
#include <vector>
using namespace std;

int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

class Solution
{
public:
    vector<vector<string>> answer;

    bool underAttack(vector<vector<char>> &chess, int x, int y)
    {
        int size = chess.size();
        for (int d = 0; d < 8; d++)
        {
            for (int step = 1; step < size; step++)
            {
                int nx = x + dx[d] * step;
                int ny = y + dy[d] * step;
                if (nx < 0 or ny < 0 or nx >= size or ny >= size)
                    break;
                if (chess[nx][ny] == 'Q')
                    return true;
            }
        }
        return false;
    }

    void helper(vector<vector<char>> &chess, int queensLeft)
    {
        if (queensLeft == 0)
        {
            vector<string> temp;
            for (auto line : chess)
                temp.push_back(string(line.begin(), line.end()));
            answer.push_back(temp);
            return;
        }
        for (int y = 0; y < (int)chess.size(); y++)
        {
            if (underAttack(chess, queensLeft - 1, y) == false)
            {
                chess[queensLeft - 1][y] = 'Q';
                helper(chess, queensLeft - 1);
                chess[queensLeft - 1][y] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n)
    {
        vector<vector<char>> chess(n, vector<char>(n, '.'));
        helper(chess, n);
        return answer;
    }
};
