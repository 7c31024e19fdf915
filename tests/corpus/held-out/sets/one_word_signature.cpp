#include <cstdint>
// All 5n-2 lines of the board fit in one 64-bit word.
static int count(int n, int r, std::uint64_t taken) {
    if (r < 0) return 1;
    int total = 0;
    for (int c = n; c--;) {
        const std::uint64_t lines = 1ULL << c | 1ULL << (n + r + c) | 1ULL << (4 * n + r - c);
        total += (taken & lines) ? 0 : count(n, r - 1, taken | lines);
    }
    return total;
}
int totalNQueens(int n) { return count(n, n - 1, 0); }
