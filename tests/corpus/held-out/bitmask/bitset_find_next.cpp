#include <bits/stdc++.h>
using namespace std;
using bs = bitset<16>;
using ll = long long;

vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> otv;
    vector<string> pole(n, string(n, '.'));
    function<void(int, bs, bs, bs)> perebor = [&](int i, bs v, bs l, bs r) {
        if (i == n) {
            otv.push_back(pole);
            return;
        }
        bs can = ~(v | l | r);
        for (int j = can._Find_first(); j < n; j = can._Find_next(j)) {
            pole[i][j] = 'Q';
            perebor(i + 1, bs(v).set(j), bs(l).set(j) << 1, bs(r).set(j) >> 1);
            pole[i][j] = '.';
        }
    };
    perebor(0, 0, 0, 0);
    return otv;
}
