#include <string>
#include <vector>
using namespace std;
typedef unsigned long long u64;

struct Solution {
    u64 C = 0, A = 0, B = 0;  // diagonals keep their index; shift them into place per row
    int n = 0, at[32] = {};
    vector<vector<string>> R;

    void flip(int r, int c) { C ^= 1ULL << c; A ^= 1ULL << (r + c); B ^= 1ULL << (n - 1 - r + c); }

    void go(int r) {
        u64 ok = ~(C | A >> r | B >> (n - 1 - r)) & ((1ULL << n) - 1);
        while (int k = __builtin_ffsll(ok)) {
            ok &= ok - 1;
            at[r] = --k;
            if (r == n - 1) {
                R.emplace_back(n, string(n, '.'));
                for (int i = 0; i < n; i++) R.back()[i][at[i]] = 'Q';
            } else {
                flip(r, k); go(r + 1); flip(r, k);
            }
        }
    }

    vector<vector<string>> solveNQueens(int N) { n = N; go(0); return R; }
};
