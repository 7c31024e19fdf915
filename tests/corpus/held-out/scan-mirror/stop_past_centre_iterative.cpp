int totalNQueens(int n)
{
    int h[20], k = 0, total = 0;
    h[0] = 0;
    while (2 * h[0] < n) {
        if (h[k] == n) { h[--k]++; continue; }
        int i;
        for (i = 0; i < k; i++) {
            int d = h[k] - h[i];
            if (d == 0 || d == k - i || d == i - k) break;
        }
        if (i < k) h[k]++;
        else if (k < n - 1) h[++k] = 0;
        else {
            total += (2 * h[0] == n - 1) ? 1 : 2;
            h[k]++;
        }
    }
    return total;
}
