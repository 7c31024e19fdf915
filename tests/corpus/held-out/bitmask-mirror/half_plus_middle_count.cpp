class Solution {
    int all;
    int go(int c, int l, int r) {
        if (c == all) return 1;
        int s = 0;
        for (int p = all & ~(c | l | r); p; p &= p - 1) {
            int b = p & -p;
            s += go(c | b, (l | b) << 1, (r | b) >> 1);
        }
        return s;
    }
public:
    int totalNQueens(int n) {
        all = (1 << n) - 1;
        int res = 0;
        for (int i = 0; i < n / 2; i++) res += go(1 << i, 2 << i, (1 << i) >> 1);
        res *= 2;
        if (n & 1) {
            int m = 1 << n / 2;
            res += go(m, m << 1, m >> 1);
        }
        return res;
    }
};
