#include <vector>

struct Job { unsigned c, l, r; int weight; };

int totalNQueens(int n) {
    const unsigned full = (1u << n) - 1;
    std::vector<Job> jobs;
    for (int x = 0; 2 * x < n; ++x) {
        unsigned b = 1u << x;
        jobs.push_back({b, b << 1, b >> 1, 2 * x + 1 == n ? 1 : 2});
    }
    int total = 0;
    while (!jobs.empty()) {
        const auto [c, l, r, w] = jobs.back();
        jobs.pop_back();
        if (c == full) total += w;
        for (unsigned m = full & ~(c | l | r), b; (b = m & -m); m ^= b)
            jobs.push_back({c | b, (l | b) << 1, (r | b) >> 1, w});
    }
    return total;
}
