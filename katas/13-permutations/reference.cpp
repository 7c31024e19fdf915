// Fills one place at a time. Equal numbers are used from left to right, so no order comes twice.

#include <algorithm>
#include <cstddef>
#include <vector>

namespace {

void extend(const std::vector<int>& sorted, std::vector<bool>& used, std::vector<int>& order,
            std::vector<std::vector<int>>& all) {
  if (order.size() == sorted.size()) {
    all.push_back(order);
    return;
  }
  for (std::size_t at = 0; at < sorted.size(); ++at) {
    const bool jumps_the_queue = at > 0 && sorted[at] == sorted[at - 1] && !used[at - 1];
    if (used[at] || jumps_the_queue) {
      continue;
    }
    used[at] = true;
    order.push_back(sorted[at]);
    extend(sorted, used, order, all);
    order.pop_back();
    used[at] = false;
  }
}

}  // namespace

std::vector<std::vector<int>> permuteUnique(std::vector<int>& nums) {
  std::sort(nums.begin(), nums.end());
  std::vector<bool> used(nums.size());
  std::vector<int> order;
  std::vector<std::vector<int>> all;
  extend(nums, used, order, all);
  return all;
}
