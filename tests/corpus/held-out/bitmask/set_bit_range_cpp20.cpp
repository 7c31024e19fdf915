#include <bit>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

namespace queens {
struct Bits {
    std::uint32_t word;
    constexpr Bits begin() const { return *this; }
    constexpr std::default_sentinel_t end() const { return {}; }
    constexpr int operator*() const { return std::countr_zero(word); }
    constexpr Bits& operator++() { word &= word - 1; return *this; }
    constexpr bool operator==(std::default_sentinel_t) const { return word == 0; }
};

struct Threats {
    std::uint32_t file = 0, east = 0, west = 0;
    constexpr Threats after(int c) const {
        const auto q = 1u << c;
        return {.file = file | q, .east = (east | q) << 1, .west = (west | q) >> 1};
    }
    constexpr Bits open(int n) const { return {~(file | east | west) & ((1u << n) - 1)}; }
};

void visit_all(std::vector<std::string>& board, Threats t, auto&& sink) {
    const int n = static_cast<int>(board.size()), r = std::popcount(t.file);
    if (r == n) [[unlikely]] return sink(board);
    for (int c : t.open(n)) {
        board[r][c] = 'Q';
        visit_all(board, t.after(c), sink);
        board[r][c] = '.';
    }
}
}  // namespace queens

std::vector<std::vector<std::string>> solveNQueens(int n) {
    std::vector<std::vector<std::string>> all;
    std::vector board(n, std::string(n, '.'));
    queens::visit_all(board, {}, [&](const auto& b) { all.push_back(b); });
    return all;
}
