#include "nqueens/counts.hpp"

#include <array>

namespace nqueens {

std::int64_t published_solutions(int n) {
  static constexpr std::array<std::int64_t, 20> kCounts{
      1,    0,     0,     2,      10,      4,        40,       92,        352,        724,
      2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624, 4968057848, 39029188884};
  return n <= 0 ? 0 : kCounts.at(n - 1);
}

std::int64_t published_classes(int n) {
  static constexpr std::array<std::int64_t, 16> kCounts{
      1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955};
  return n <= 0 ? 0 : kCounts.at(n - 1);
}

}  // namespace nqueens
