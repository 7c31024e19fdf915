// Every node of the tree is an answer. A subset grows only to the right, so it is built just once.

#include <cstddef>
#include <vector>

namespace {

void extend(const std::vector<int>& nums, std::size_t start, std::vector<int>& taken,
            std::vector<std::vector<int>>& all) {
  all.push_back(taken);
  for (std::size_t at = start; at < nums.size(); ++at) {
    taken.push_back(nums[at]);
    extend(nums, at + 1, taken, all);
    taken.pop_back();
  }
}

}  // namespace

std::vector<std::vector<int>> subsets(std::vector<int>& nums) {
  std::vector<int> taken;
  std::vector<std::vector<int>> all;
  extend(nums, 0, taken, all);
  return all;
}
