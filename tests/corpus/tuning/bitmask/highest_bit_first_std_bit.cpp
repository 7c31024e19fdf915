#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace nq {

struct Threats {
    std::uint32_t straight{}, left{}, right{};
    [[nodiscard]] constexpr auto any() const { return straight | left | right; }
    [[nodiscard]] constexpr Threats after(std::uint32_t q) const {
        return {straight | q, (left | q) >> 1, (right | q) << 1};
    }
};

class Solution {
public:
    auto solveNQueens(int n) -> std::vector<std::vector<std::string>> {
        board_.assign(n, std::string(n, '.'));
        descend({}, (1u << n) - 1);
        return std::move(found_);
    }

private:
    void descend(Threats t, std::uint32_t all) {
        if (t.straight == all) [[unlikely]] {
            found_.push_back(board_);
            return;
        }
        auto& row = board_[std::popcount(t.straight)];
        for (auto open = all & ~t.any(); open != 0;) {
            const auto queen = std::bit_floor(open);
            open ^= queen;
            char& cell = row[std::bit_width(queen) - 1];
            cell = 'Q';
            descend(t.after(queen), all);
            cell = '.';
        }
    }

    std::vector<std::string> board_;
    std::vector<std::vector<std::string>> found_;
};

}  // namespace nq
