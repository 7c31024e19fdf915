#include <bits/stdc++.h>
using namespace std;
using B = bitset<32>;
#define FORBITS(i, s) for (size_t i = (s)._Find_first(); i < (s).size(); i = (s)._Find_next(i))

vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> ans;
    vector<string> g(n, string(n, '.'));
    function<void(int, B, B, B)> rec = [&](int x, B rows, B u, B d) {
        if (rows.none()) { ans.push_back(g); return; }
        B can = rows & ~u & ~d;
        FORBITS(y, can) {
            B me; me.set(y);
            g[y][x] = 'Q';
            rec(x + 1, rows ^ me, (u | me) >> 1, (d | me) << 1);
            g[y][x] = '.';
        }
    };
    rec(0, B((1ULL << n) - 1), B(), B());
    return ans;
}
