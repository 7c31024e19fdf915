class Solution {
    bool c[16] = {}, a[32] = {}, b[32] = {};
    int tryAt(int r, int j, int n) {
        if (c[j] || a[r + j] || b[r - j + n]) return 0;
        if (r == n - 1) return 1;
        c[j] = a[r + j] = b[r - j + n] = true;
        int ways = 0;
        for (int k = 0; k < n; k++) ways += tryAt(r + 1, k, n);
        c[j] = a[r + j] = b[r - j + n] = false;
        return ways;
    }
public:
    int totalNQueens(int n) {
        int half = 0;
        for (int j = 0; j < n / 2; j++) half += tryAt(0, j, n);
        return half + half + (n % 2 == 1 ? tryAt(0, n / 2, n) : 0);
    }
};
