#include <algorithm>
#include <bit>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

namespace {

void fill(Board& b, std::size_t r, unsigned choices, unsigned open, unsigned nw, unsigned ne, std::vector<Board>& out) {
    for (; choices; choices &= choices - 1) {
        const int c = std::countr_zero(choices);
        const unsigned q = 1u << c, o = open ^ q, w = (nw | q) << 1, e = (ne | q) >> 1;
        b[r][c] = 'Q';
        if (o == 0)
            out.push_back(b);
        else
            fill(b, r + 1, o & ~(w | e), o, w, e, out);
        b[r][c] = '.';
    }
}

Board reflected(Board b) {
    for (auto& row : b) std::ranges::reverse(row);
    return b;
}

}  // namespace

std::vector<Board> solveNQueens(int n) {
    std::vector<Board> out;
    Board b(n, std::string(n, '.'));
    const unsigned all = (1u << n) - 1;
    fill(b, 0, all >> (n - n / 2), all, 0, 0, out);
    for (std::size_t i = 0, found = out.size(); i < found; ++i) out.push_back(reflected(out[i]));
    if (n % 2 == 1) fill(b, 0, 1u << n / 2, all, 0, 0, out);
    return out;
}
