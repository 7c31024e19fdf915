// Subsets. The lesson is README.md; grade this file with `./kata check subsets`.

#include <stdexcept>
#include <vector>

// Returns every subset of nums, each once. The subsets may come in any order, and so may the
// numbers in each. nums has 1 to 10 numbers from -10 to 10, all different.
//
//   {4, 1, 7} gives {{}, {4}, {1}, {7}, {4, 1}, {4, 7}, {1, 7}, {4, 1, 7}}
//   {0} gives {{}, {0}}
std::vector<std::vector<int>> subsets(std::vector<int>& nums) {
  throw std::logic_error("not written yet");  // Replace this line.
}
