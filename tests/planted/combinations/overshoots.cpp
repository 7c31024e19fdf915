// Nothing stops a branch that has gone past the target.
// verdict: crash
// caught-by: runs
// mistake: stack-overflow
class Solution {
 public:
  vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
    go(candidates, 0, target);
    return result;
  }

  void go(vector<int>& candidates, int from, int left) {
    if (left == 0) result.push_back(path);
    for (int i = from; i < (int)candidates.size(); i++) {
      path.push_back(candidates[i]);
      go(candidates, i, left - candidates[i]);
      path.pop_back();
    }
  }

  vector<int> path;
  vector<vector<int>> result;
};
