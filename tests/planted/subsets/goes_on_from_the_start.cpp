// The next call goes on after the start, and not after the number taken.
// verdict: wrong-answer
// caught-by: valid-items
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
      go(nums, from + 1);
      path.pop_back();
    }
  }

  vector<int> path;
  vector<vector<int>> result;
};
