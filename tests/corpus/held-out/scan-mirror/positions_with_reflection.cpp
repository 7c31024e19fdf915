#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class Solution {
    vector<vector<string>> res;
    vector<int> q;
    int n;
    bool check(int k) {
        for (int i = 0; i < k; i++)
            if (q[i] == q[k] || abs(q[i] - q[k]) == k - i) return false;
        return true;
    }
    vector<string> draw(bool flip) {
        vector<string> g(n, string(n, '.'));
        for (int i = 0; i < n; i++) g[i][flip ? n - 1 - q[i] : q[i]] = 'Q';
        return g;
    }
    void dfs(int k, bool twin) {
        if (k == n) {
            res.push_back(draw(false));
            if (twin) res.push_back(draw(true));
            return;
        }
        for (q[k] = 0; q[k] < n; q[k]++)
            if (check(k)) dfs(k + 1, twin);
    }
public:
    vector<vector<string>> solveNQueens(int m) {
        n = m;
        q.resize(n);
        // 利用对称性，只搜一半
        for (q[0] = 0; q[0] <= (n - 1) / 2; q[0]++) dfs(1, q[0] != n - 1 - q[0]);
        return res;
    }
};
