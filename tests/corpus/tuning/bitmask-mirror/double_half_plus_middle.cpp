class Solution {
    int all;
    int count(int c, int l, int r) {
        if (c == all) return 1;
        int s = 0;
        for (int m = all & ~(c | l | r); m; m &= m - 1) {
            int b = m & -m;
            s += count(c | b, (l | b) << 1, (r | b) >> 1);
        }
        return s;
    }
    int from(int col) { return count(1 << col, 2 << col, (1 << col) >> 1); }

public:
    int totalNQueens(int n) {
        all = (1 << n) - 1;
        int total = 0;
        for (int i = 0; i < n / 2; i++) total += from(i);
        total *= 2;
        if (n & 1) total += from(n / 2);
        return total;
    }
};
