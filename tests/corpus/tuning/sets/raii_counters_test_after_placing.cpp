#include <array>
#include <string>
#include <vector>

namespace chess::queens {

struct Lines {
    std::array<int, 32> file{};
    std::array<int, 64> rising{}, falling{};
};

// Stands a queen on the board for as long as it is in scope.
class ScopedQueen {
    int &a_, &b_, &c_;
    char& cell_;

public:
    ScopedQueen(Lines& l, char& cell, int r, int c)
        : a_{++l.file[c]}, b_{++l.rising[r + c]}, c_{++l.falling[32 + r - c]}, cell_{cell} { cell_ = 'Q'; }
    ScopedQueen(const ScopedQueen&) = delete;
    ~ScopedQueen() { --a_, --b_, --c_, cell_ = '.'; }
    explicit operator bool() const { return a_ + b_ + c_ == 3; }
};

template <typename Visitor>
void for_each_solution(std::vector<std::string>& board, Lines& lines, int r, Visitor& visit) {
    const int n = static_cast<int>(board.size());
    if (r == n) return visit(board);
    for (int c = 0; c < n; ++c)
        if (ScopedQueen q{lines, board[r][c], r, c}) for_each_solution(board, lines, r + 1, visit);
}

}  // namespace chess::queens

std::vector<std::vector<std::string>> solveNQueens(int n) {
    std::vector<std::vector<std::string>> out;
    std::vector board(n, std::string(n, '.'));
    chess::queens::Lines lines;
    auto keep = [&out](const auto& b) { out.push_back(b); };
    chess::queens::for_each_solution(board, lines, 0, keep);
    return out;
}
