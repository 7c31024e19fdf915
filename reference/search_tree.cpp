#include "nqueens/search_tree.hpp"

namespace nqueens {
namespace {

void walk_below(int n, Placement& placement, const std::function<bool(const Placement&)>& visit) {
  if (!visit(placement) || std::ssize(placement) >= n) return;
  for (int column = 0; column < n; ++column) {
    if (attack_on(placement, column)) continue;
    placement.push_back(column);
    walk_below(n, placement, visit);
    placement.pop_back();
  }
}

}  // namespace

std::optional<Attack> attack_on(const Placement& placement, int column) {
  const Square target{static_cast<int>(placement.size()), column};
  for (int row = 0; row < target.row; ++row) {
    const Square queen{row, placement[row]};
    if (const auto line = shared_line(queen, target)) return Attack{queen, target, *line};
  }
  return std::nullopt;
}

void walk_search_tree(int n, const std::function<bool(const Placement&)>& visit) {
  Placement placement;
  walk_below(n, placement, visit);
}

}  // namespace nqueens
