// Diagonals are never compared, so the answer is n!.
// verdict: wrong-answer
// caught-by: counts
// n: 2
// mistake: no-diagonals

#include <cstdlib>

static int q[16];

static int ways(int n, int r) {
    if (r == n) return 1;
    int sum = 0;
    for (q[r] = 0; q[r] < n; q[r]++) {
        bool ok = true;
        for (int i = 0; i < r && ok; i++)
            ok = q[i] != q[r];
        if (ok) sum += ways(n, r + 1);
    }
    return sum;
}

int totalNQueens(int n) { return ways(n, 0); }
