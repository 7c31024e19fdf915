// Permutations. The lesson is README.md; grade this file with `./kata check permutations`.

#include <stdexcept>
#include <vector>

// Returns every different order of nums, each once. They may come in any order. nums has 1 to 8
// numbers from -10 to 10, is not sorted, and may have repeats.
//
//   {2, 1, 2} gives {{1, 2, 2}, {2, 1, 2}, {2, 2, 1}}
//   {5, 6} gives {{5, 6}, {6, 5}}
std::vector<std::vector<int>> permuteUnique(std::vector<int>& nums) {
  throw std::logic_error("not written yet");  // Replace this line.
}
