// A combination is built in rising order, so it is built just once, and the first candidate that
// is too large ends the loop.

#include <algorithm>
#include <cstddef>
#include <vector>

namespace {

void extend(const std::vector<int>& sorted, std::size_t start, int left, std::vector<int>& taken,
            std::vector<std::vector<int>>& all) {
  if (left == 0) {
    all.push_back(taken);
    return;
  }
  for (std::size_t at = start; at < sorted.size() && sorted[at] <= left; ++at) {
    taken.push_back(sorted[at]);
    extend(sorted, at, left - sorted[at], taken, all);  // From `at`: it may be taken again.
    taken.pop_back();
  }
}

}  // namespace

std::vector<std::vector<int>> combinationSum(std::vector<int>& candidates, int target) {
  std::sort(candidates.begin(), candidates.end());
  std::vector<int> taken;
  std::vector<std::vector<int>> all;
  extend(candidates, 0, target, taken, all);
  return all;
}
