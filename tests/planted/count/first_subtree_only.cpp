// The first subtree with a solution is returned instead of added.
// verdict: wrong-answer
// caught-by: examples counts known-counts
// n: 4
// mistake: first-solution-only

#include <cstdlib>

static int q[16];

static int ways(int n, int r) {
    if (r == n) return 1;
    int sum = 0;
    for (q[r] = 0; q[r] < n; q[r]++) {
        bool ok = true;
        for (int i = 0; i < r && ok; i++)
            ok = q[i] != q[r] && std::abs(q[i] - q[r]) != r - i;
        if (ok) sum = ways(n, r + 1);
        if (sum > 0) break;
    }
    return sum;
}

int totalNQueens(int n) { return ways(n, 0); }
