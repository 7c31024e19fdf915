#include <cstdlib>
#include <list>
#include <string>
#include <vector>
using namespace std;

class Solution {
    list<vector<int>> found;

    bool fits(const vector<int>& q, int row) {
        for (int above = 0; above < row; above++) {
            int gap = abs(q[above] - q[row]);
            if (gap == 0 || gap == row - above) return false;
        }
        return true;
    }

    void extend(vector<int>& q, int row) {
        int n = q.size();
        if (row == n) {
            found.push_back(q);
            return;
        }
        for (q[row] = 0; q[row] < n; q[row]++)
            if (fits(q, row)) extend(q, row + 1);
    }

    vector<string> draw(const vector<int>& q) {
        vector<string> b(q.size(), string(q.size(), '.'));
        for (size_t r = 0; r < q.size(); r++) b[r][q[r]] = 'Q';
        return b;
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> q(n);
        for (q[0] = 0; q[0] * 2 < n; q[0]++) extend(q, 1);

        vector<vector<string>> boards;
        for (vector<int> s : found) {
            boards.push_back(draw(s));
            if (s[0] == n - 1 - s[0]) continue;  // its twin was found by the search
            for (int& c : s) c = n - 1 - c;
            boards.push_back(draw(s));
        }
        return boards;
    }
};
