#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <string>
#include <vector>

[[nodiscard]] auto solveNQueens(int n) -> std::vector<std::vector<std::string>> {
  namespace rv = std::views;
  std::vector<std::vector<std::string>> boards;
  std::vector<int> files;
  auto search = [&](auto&& self, int rank) -> void {
    if (rank == n) {
      auto& board = boards.emplace_back();
      for (int f : files) board.emplace_back(n, '.')[f] = 'Q';
      return;
    }
    const auto safe = [&](int f) {
      return std::ranges::none_of(rv::iota(0, rank), [&](int r) {
        return files[r] == f or std::abs(files[r] - f) == rank - r;
      });
    };
    for (int f : rv::iota(0, n) | rv::filter(safe)) {
      files.push_back(f);
      self(self, rank + 1);
      files.pop_back();
    }
  };
  search(search, 0);
  return boards;
}
