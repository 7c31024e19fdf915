// Every row-by-row search that abandons attacked squares walks the same tree, however it holds
// its state. Its nodes are the placements of the top rows in which no queen attacks another.
#pragma once

#include <functional>

#include "nqueens/attack.hpp"
#include "nqueens/board.hpp"

namespace nqueens {

// Visits the nodes depth first and left to right, starting with the empty placement.
// A node for which `visit` returns false has its subtree skipped.
void walk_search_tree(int n, const std::function<bool(const Placement&)>& visit);

}  // namespace nqueens
