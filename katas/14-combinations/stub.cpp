// Combinations. The lesson is README.md; grade this file with `./kata check combinations`.

#include <stdexcept>
#include <vector>

// Returns every combination of candidates that adds up to target, each once. A candidate may be
// used any number of times, and neither the order of the combinations nor that within one matters.
// There are 1 to 30 candidates from 2 to 40, all different and not sorted. target is from 1 to 40,
// and there are fewer than 150 combinations.
//
//   {5, 2, 3} and 8 give {{2, 2, 2, 2}, {2, 3, 3}, {3, 5}}
//   {4} and 3 give {}
std::vector<std::vector<int>> combinationSum(std::vector<int>& candidates, int target) {
  throw std::logic_error("not written yet");  // Replace this line.
}
