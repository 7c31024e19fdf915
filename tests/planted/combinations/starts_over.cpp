// Each call starts at the first candidate, so every order is listed.
// verdict: wrong-answer
// caught-by: no-repeats
class Solution {
 public:
  vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
    go(candidates, 0, target);
    return result;
  }

  void go(vector<int>& candidates, int from, int left) {
    if (left == 0) result.push_back(path);
    for (int i = 0; i < (int)candidates.size(); i++) {
      if (candidates[i] > left) continue;
      path.push_back(candidates[i]);
      go(candidates, i, left - candidates[i]);
      path.pop_back();
    }
  }

  vector<int> path;
  vector<vector<int>> result;
};
