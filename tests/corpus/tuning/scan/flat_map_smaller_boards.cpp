#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

using Placement = std::vector<int>;

// queens(k) = [ q ++ [c] | q <- queens(k-1), c <- [0..n), safe c q ]
static std::vector<Placement> queens(int k, int n) {
  if (k == 0) return {Placement{}};
  std::vector<Placement> longer;
  for (const auto& q : queens(k - 1, n))
    for (int c = 0; c < n; ++c)
      if (std::all_of(q.begin(), q.end(), [&](const int& x) {
            const auto d = q.data() + q.size() - &x;
            return x != c && x + d != c && x - d != c;
          })) {
        longer.push_back(q);
        longer.back().push_back(c);
      }
  return longer;
}

std::vector<std::vector<std::string>> solveNQueens(int n) {
  const auto found = queens(n, n);
  std::vector<std::vector<std::string>> boards;
  std::transform(found.begin(), found.end(), std::back_inserter(boards), [n](const Placement& q) {
    std::vector<std::string> b;
    for (int c : q) b.push_back(std::string(n, '.').replace(c, 1, "Q"));
    return b;
  });
  return boards;
}
