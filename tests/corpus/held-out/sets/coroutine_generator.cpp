#include <coroutine>
#include <exception>
#include <set>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

struct Generator {
    struct promise_type {
        const Board* value = nullptr;
        Generator get_return_object() { return Generator{std::coroutine_handle<promise_type>::from_promise(*this)}; }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(const Board& b) noexcept { value = &b; return {}; }
        void return_void() {}
        void unhandled_exception() { std::terminate(); }
    };
    explicit Generator(std::coroutine_handle<promise_type> h) : handle(h) {}
    Generator(const Generator&) = delete;
    ~Generator() { handle.destroy(); }
    const Board* next() { handle.resume(); return handle.done() ? nullptr : handle.promise().value; }
    std::coroutine_handle<promise_type> handle;
};

struct Lines { std::set<int> file, sum, diff; };

Generator placements(Board& board, Lines& used, int r) {
    const int n = static_cast<int>(board.size());
    if (r == n) { co_yield board; co_return; }
    for (int c = 0; c < n; ++c) {
        if (used.file.contains(c) || used.sum.contains(r + c) || used.diff.contains(r - c)) continue;
        used.file.insert(c), used.sum.insert(r + c), used.diff.insert(r - c);
        board[r][c] = 'Q';
        auto rest = placements(board, used, r + 1);
        while (const Board* b = rest.next()) co_yield *b;
        board[r][c] = '.';
        used.file.erase(c), used.sum.erase(r + c), used.diff.erase(r - c);
    }
}

std::vector<Board> solveNQueens(int n) {
    Board board(n, std::string(n, '.'));
    Lines used;
    std::vector<Board> all;
    auto gen = placements(board, used, 0);
    while (const Board* b = gen.next()) all.push_back(*b);
    return all;
}
