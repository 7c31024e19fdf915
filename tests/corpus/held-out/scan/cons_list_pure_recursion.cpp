// No loops, no mutation.
struct Cons { int head; const Cons* tail; };

constexpr bool safe(int c, int d, const Cons* qs) {
    return !qs || (qs->head != c && qs->head != c + d && qs->head != c - d && safe(c, d + 1, qs->tail));
}

constexpr int ways(int n, int left, int c, const Cons* qs) {
    if (left == 0) return 1;
    if (c == n) return 0;
    const Cons more{c, qs};
    return (safe(c, 1, qs) ? ways(n, left - 1, 0, &more) : 0) + ways(n, left, c + 1, qs);
}

int totalNQueens(int n) { return ways(n, n, 0, nullptr); }
