// Stands in for the oracle and the search tree in a handout. It reads a recording, which
// `kata init --handout` wrote, and searches nothing.
#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "nqueens/oracle.hpp"
#include "nqueens/search_tree.hpp"

namespace nqueens {
namespace {

// For each n, the nodes in the order of the walk. Each is two digits: its last queen's square.
constexpr std::array<std::string_view, kLargestOracleSize + 1> kNodes{
#include "stored_tree.inc"
};

}  // namespace

void walk_search_tree(int n, const std::function<bool(const Placement&)>& visit) {
  const std::string_view nodes = kNodes.at(std::max(n, 0));
  Placement placement;
  bool is_skipping = !visit(placement);
  for (std::size_t at = 0; at < nodes.size(); at += 2) {
    const std::size_t row = nodes[at] - '0';
    if (is_skipping && row >= placement.size()) continue;
    placement.resize(row);
    placement.push_back(nodes[at + 1] - '0');
    is_skipping = !visit(placement);
  }
}

const Boards& all_solutions(int n) {
  static std::array<std::optional<Boards>, kLargestOracleSize + 1> known;
  std::optional<Boards>& solutions = known.at(std::max(n, 0));
  if (solutions) return *solutions;
  Boards boards;
  walk_search_tree(n, [&](const Placement& node) {
    if (n > 0 && std::ssize(node) == n) boards.push_back(draw(n, node));
    return true;
  });
  std::sort(boards.begin(), boards.end());
  return solutions.emplace(std::move(boards));
}

}  // namespace nqueens
