/* TAOCP 7.2.2, Algorithm B* */
int totalNQueens(int n)
{
    char a[33] = {0}, b[65] = {0}, c[65] = {0};
    int x[33], l = 1, t, count = 0;
b2: if (l > n) { count++; goto b5; }
    t = 1;
b3: if (a[t] || b[t + l - 1] || c[t - l + n]) goto b4;
    a[t] = b[t + l - 1] = c[t - l + n] = 1;
    x[l++] = t;
    goto b2;
b4: if (t < n) { t++; goto b3; }
b5: if (--l > 0) {
        t = x[l];
        c[t - l + n] = b[t + l - 1] = a[t] = 0;
        goto b4;
    }
    return count;
}
