// No loops, no mutation: a straight translation from Scheme.
namespace {
struct Cons {
    const int head;
    const Cons* const tail;
};

constexpr bool safe(int c, const Cons* qs, int d = 1) {
    return !qs || (qs->head != c && qs->head != c + d && qs->head != c - d && safe(c, qs->tail, d + 1));
}

constexpr int ways(int n, int left, int c, const Cons* qs) {
    if (left == 0) return 1;
    if (c == n) return 0;
    const Cons with{c, qs};
    return (safe(c, qs) ? ways(n, left - 1, 0, &with) : 0) + ways(n, left, c + 1, qs);
}
}

int totalNQueens(int n) { return ways(n, n, 0, nullptr); }
