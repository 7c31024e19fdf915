#include "tutorial_style.hpp"

#include <bit>
#include <cstdlib>
#include <functional>
#include <set>

namespace tutorial {
namespace {

using nqueens::Board;
using nqueens::Boards;
using nqueens::Placement;

Board concatenated(const Placement& queens, bool reflected = false) {
  const int last = static_cast<int>(queens.size()) - 1;
  Board board;
  for (const int column : queens) {
    const int before = reflected ? last - column : column;
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): the habit being measured
    board.push_back(std::string(before, '.') + 'Q' + std::string(last - before, '.'));
  }
  return board;
}

template <bool kHalved>
Boards with_masks(int n) {
  Boards boards;
  Placement queens(n);
  const unsigned full = (1U << n) - 1;
  std::function<void(int, unsigned, unsigned, unsigned)> descend =
      [&](int row, unsigned columns, unsigned falling, unsigned rising) {
        if (row == n) {
          boards.push_back(concatenated(queens));
          if (kHalved && queens[0] < n / 2) boards.push_back(concatenated(queens, true));
          return;
        }
        unsigned free = full & ~(columns | falling | rising);
        if (kHalved && row == 0) free &= full >> n / 2;
        for (; free != 0; free &= free - 1) {
          const unsigned queen = free & -free;
          queens[row] = std::countr_zero(queen);
          descend(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        }
      };
  descend(0, 0, 0, 0);
  return boards;
}

}  // namespace

Boards scan(int n) {
  Boards boards;
  Placement queens;
  const auto attacked = [&](int row, int column) {
    for (int above = 0; above < row; ++above) {
      if (queens[above] == column || std::abs(queens[above] - column) == row - above) return true;
    }
    return false;
  };
  std::function<void(int)> descend = [&](int row) {
    if (row == n) return boards.push_back(concatenated(queens));
    for (int column = 0; column < n; ++column) {
      if (attacked(row, column)) continue;
      queens.push_back(column);
      descend(row + 1);
      queens.pop_back();
    }
  };
  descend(0);
  return boards;
}

Boards sets(int n) {
  Boards boards;
  Placement queens;
  std::set<int> columns;
  std::set<int> falling;
  std::set<int> rising;
  std::function<void(int)> descend = [&](int row) {
    if (row == n) return boards.push_back(concatenated(queens));
    for (int column = 0; column < n; ++column) {
      const int fall = row - column;
      const int rise = row + column;
      if (columns.contains(column) || falling.contains(fall) || rising.contains(rise)) continue;
      columns.insert(column);
      falling.insert(fall);
      rising.insert(rise);
      queens.push_back(column);
      descend(row + 1);
      queens.pop_back();
      columns.erase(column);
      falling.erase(fall);
      rising.erase(rise);
    }
  };
  descend(0);
  return boards;
}

Boards bitmask(int n) { return with_masks<false>(n); }
Boards mirror(int n) { return with_masks<true>(n); }

}  // namespace tutorial
