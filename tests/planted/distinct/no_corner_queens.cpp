// The first queen is kept out of the corner to save time, and the last one too, which loses every
// class with a queen there.
// verdict: wrong-answer
// caught-by: counts every-class
// n: 5

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
    set<vector<string>> seen;
    vector<vector<string>> kept;
    vector<int> at;

    vector<string> turn(const vector<string>& b) {
        int n = b.size();
        vector<string> t = b;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) t[j][n - 1 - i] = b[i][j];
        return t;
    }

    void offer(vector<string> b) {
        if (seen.count(b)) return;
        kept.push_back(b);
        for (int k = 0; k < 4; k++) {
            b = turn(b);
            seen.insert(b);
            seen.insert(vector<string>(b.rbegin(), b.rend()));
        }
    }

    void search(int n) {
        int r = at.size();
        if (r == n) {
            vector<string> b(n, string(n, '.'));
            for (int i = 0; i < n; i++) b[i][at[i]] = 'Q';
            offer(b);
            return;
        }
        for (int c = 0; c < n; c++) {
            if (n > 1 && (r == 0 || r == n - 1) && (c == 0 || c == n - 1)) continue;
            int i = 0;
            while (i < r && at[i] != c && abs(at[i] - c) != r - i) i++;
            if (i < r) continue;
            at.push_back(c);
            search(n);
            at.pop_back();
        }
    }

public:
    vector<vector<string>> distinctNQueens(int n) {
        search(n);
        return kept;
    }
};
