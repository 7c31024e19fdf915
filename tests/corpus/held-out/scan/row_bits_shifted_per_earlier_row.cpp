class Solution {
    int rows[12];
    bool ok(int r, int bit) {
        for (int d = 1; d <= r; d++)
            if (rows[r - d] & (bit | bit << d | bit >> d)) return false;
        return true;
    }
    int dfs(int r, int n) {
        if (r == n) return 1;
        int cnt = 0;
        for (int bit = 1; bit < 1 << n; bit <<= 1)
            if (ok(r, bit)) rows[r] = bit, cnt += dfs(r + 1, n);
        return cnt;
    }
public:
    int totalNQueens(int n) { return dfs(0, n); }
};
