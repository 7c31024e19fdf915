#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

namespace puzzles {

struct Square {
    int rank, file;
    [[nodiscard]] constexpr bool attacks(Square o) const noexcept {
        const int dr = rank - o.rank, df = file - o.file;
        return df == 0 || dr * dr == df * df;
    }
};

using Board = std::vector<std::string>;

[[nodiscard]] inline auto solveNQueens(int n) -> std::vector<Board> {
    std::vector<Board> boards;
    std::vector<Square> placed;
    auto extend = [&](auto&& self) -> void {
        if (std::ssize(placed) == n) {
            auto& board = boards.emplace_back(n, std::string(n, '.'));
            for (auto [rank, file] : placed) board[rank][file] = 'Q';
            return;
        }
        for (int file = 0; file != n; ++file) {
            const Square s{.rank = static_cast<int>(placed.size()), .file = file};
            if (std::ranges::none_of(placed, [s](Square q) { return q.attacks(s); })) {
                placed.push_back(s);
                self(self);
                placed.pop_back();
            }
        }
    };
    extend(extend);
    return boards;
}

}  // namespace puzzles
