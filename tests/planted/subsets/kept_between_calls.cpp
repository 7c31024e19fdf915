// The answer is static, so each call adds to the last.
// verdict: wrong-answer
// caught-by: repeat-calls
// mistake: stale-state
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    go(nums, 0);
    return result;
  }

 private:
  void go(vector<int>& nums, int from) {
    result.push_back(path);
    for (int i = from; i < (int)nums.size(); i++) {
      path.push_back(nums[i]);
      go(nums, i + 1);
      path.pop_back();
    }
  }

  vector<int> path;
  static inline vector<vector<int>> result;
};
