#include <stack>
#include <string>
#include <vector>
using namespace std;

class Solution
{
    struct Frame
    {
        int vertical, major, minor;
        vector<string> rows;
    };

public:
    vector<vector<string>> solveNQueens(int n)
    {
        vector<vector<string>> boards;
        stack<Frame> pending;
        pending.push(Frame{0, 0, 0, {}});
        while (!pending.empty())
        {
            Frame f = pending.top();
            pending.pop();
            if ((int)f.rows.size() == n)
            {
                boards.push_back(f.rows);
                continue;
            }
            int poss = ~(f.vertical | f.major | f.minor) & ((1 << n) - 1);
            while (poss > 0)
            {
                int bit = poss & -poss;
                poss -= bit;
                string line;
                for (int k = 1 << (n - 1); k; k >>= 1)
                    line += k == bit ? 'Q' : '.';
                Frame g{f.vertical | bit, (f.major | bit) >> 1, (f.minor | bit) << 1, f.rows};
                g.rows.push_back(line);
                pending.push(g);
            }
        }
        return boards;
    }
};
