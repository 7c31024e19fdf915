#include "solver.hpp"

#include <cstdlib>
#include <utility>

namespace own {
namespace {

bool is_safe(const Columns& queens, int column) {
  int rows_apart = static_cast<int>(queens.size());
  for (const int queen : queens) {
    if (queen == column || std::abs(queen - column) == rows_apart) return false;
    --rows_apart;
  }
  return true;
}

}  // namespace

// Breadth first: all partial boards grow by one row at a time.
std::vector<Columns> solutions(int n, Columns start) {
  if (n <= 0) return {};
  const int first_row = static_cast<int>(start.size());
  std::vector<Columns> boards{std::move(start)};
  for (int row = first_row; row < n; ++row) {
    std::vector<Columns> longer;
    for (const Columns& board : boards) {
      for (int column = 0; column < n; ++column) {
        if (is_safe(board, column)) longer.emplace_back(board).push_back(column);
      }
    }
    boards = std::move(longer);
  }
  return boards;
}

}  // namespace own
