#include <bits/stdc++.h>
#define lowbit(x) ((x)&-(x))
using namespace std;
class Solution {
public:
    int full, lg[1<<10], path[12];
    vector<vector<string>> ans;
    void dfs(int dep, int n, int a, int b, int c) {
        if (a == full) {
            vector<string> t(n, string(n, '.'));
            while (dep--) t[dep][lg[path[dep]]] = 'Q';
            ans.emplace_back(t);
            return;
        }
        for (int s = full ^ (full & (a | b | c)); s > 0; s -= lowbit(s)) {
            path[dep] = lowbit(s);
            dfs(dep + 1, n, a + lowbit(s), (b + lowbit(s)) << 1, (c + lowbit(s)) >> 1);
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        full = (1 << n) - 1;
        for (int i = 0; i < n; i++) lg[1 << i] = i;
        dfs(0, n, 0, 0, 0);
        return ans;
    }
};
