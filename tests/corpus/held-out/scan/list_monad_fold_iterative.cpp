#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

using Square = std::pair<int, int>;
using Placement = std::vector<Square>;

template <class T, class F>
auto flat_map(const std::vector<T>& xs, F f) {
    decltype(f(xs.front())) ys;
    for (const auto& x : xs)
        for (auto& y : f(x)) ys.push_back(std::move(y));
    return ys;
}

std::vector<std::vector<std::string>> solveNQueens(int n) {
    std::vector<int> range(n);
    std::iota(range.begin(), range.end(), 0);
    auto step = [&](const std::vector<Placement>& acc, int r) {
        return flat_map(acc, [&](const Placement& p) {
            return flat_map(range, [&](int c) -> std::vector<Placement> {
                if (std::any_of(p.begin(), p.end(), [=](Square s) {
                        return s.second == c || s.first + s.second == r + c || s.first - s.second == r - c;
                    }))
                    return {};
                Placement next = p;
                next.emplace_back(r, c);
                return {next};
            });
        });
    };
    return flat_map(std::accumulate(range.begin(), range.end(), std::vector<Placement>(1), step), [n](const Placement& p) {
        std::vector<std::string> b(n, std::string(n, '.'));
        for (auto [r, c] : p) b[r][c] = 'Q';
        return std::vector<std::vector<std::string>>(1, b);
    });
}
