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

void walk_search_tree(int n, const std::function<bool(const Placement&)>& visit) {
  Placement placement;
  walk_below(n, placement, visit);
}

}  // namespace nqueens
