#include "nqueens/oracle.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <optional>

namespace nqueens {
namespace {

// A permutation settles rows and columns, which leaves only diagonals to compare.
std::optional<int> first_clashing_row(const Placement& permutation) {
  for (int row = 1; row < std::ssize(permutation); ++row) {
    for (int above = 0; above < row; ++above) {
      if (std::abs(permutation[row] - permutation[above]) == row - above) return row;
    }
  }
  return std::nullopt;
}

Boards enumerate(int n) {
  if (n == 0) return {};
  Boards solutions;
  Placement permutation(n);
  std::iota(permutation.begin(), permutation.end(), 0);
  do {
    if (const auto row = first_clashing_row(permutation)) {
      // Every permutation that begins this way clashes too, so jump to the last of them.
      std::sort(permutation.begin() + *row + 1, permutation.end(), std::greater<>());
    } else {
      solutions.push_back(draw(n, permutation));
    }
  } while (std::next_permutation(permutation.begin(), permutation.end()));
  std::sort(solutions.begin(), solutions.end());
  return solutions;
}

}  // namespace

const Boards& all_solutions(int n) {
  static std::array<std::optional<Boards>, kLargestOracleSize + 1> known;
  n = std::max(n, 0);
  std::optional<Boards>& solutions = known.at(n);
  if (!solutions) solutions = enumerate(n);
  return *solutions;
}

}  // namespace nqueens
