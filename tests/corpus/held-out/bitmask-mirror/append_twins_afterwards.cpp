#include <algorithm>
#include <bit>
#include <string>
#include <vector>

class Solution {
    using Cols = std::vector<int>;
    std::vector<Cols> hits;
    Cols path;
    unsigned full{};

    void extend(unsigned choices, unsigned c, unsigned l, unsigned r) {
        if (c == full) hits.push_back(path);
        while (choices) {
            const unsigned q = std::bit_floor(choices);
            choices -= q;
            const unsigned c2 = c | q, l2 = (l | q) << 1, r2 = (r | q) >> 1;
            path.push_back(std::countr_zero(q));
            extend(full & ~(c2 | l2 | r2), c2, l2, r2);
            path.pop_back();
        }
    }

public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        full = (1u << n) - 1;
        extend(full >> (n - n / 2), 0, 0, 0);
        for (std::size_t i = 0, m = hits.size(); i < m; ++i) {
            Cols twin = hits[i];
            std::ranges::transform(twin, twin.begin(), [n](int x) { return n - 1 - x; });
            hits.push_back(std::move(twin));
        }
        if (n % 2) extend(1u << n / 2, 0, 0, 0);

        std::vector<std::vector<std::string>> boards(hits.size());
        for (std::size_t i = 0; i < hits.size(); ++i)
            for (int x : hits[i]) boards[i].emplace_back(n, '.')[x] = 'Q';
        return boards;
    }
};
