// A number that equals the one before is skipped in every place.
// verdict: wrong-answer
// caught-by: none-missing
class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    vector<int> used(nums.size());
    go(nums, used);
    return result;
  }

  void go(vector<int>& nums, vector<int>& used) {
    if (path.size() == nums.size()) result.push_back(path);
    for (int i = 0; i < (int)nums.size(); i++) {
      if (used[i]) continue;
      if (i > 0 && nums[i] == nums[i - 1]) continue;
      used[i] = 1;
      path.push_back(nums[i]);
      go(nums, used);
      path.pop_back();
      used[i] = 0;
    }
  }

  vector<int> path;
  vector<vector<int>> result;
};
