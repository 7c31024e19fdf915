// Taking one queen off empties both diagonal sets, which forgets the queens above her.
// verdict: wrong-answer
// caught-by: counts
// n: 4
// mistake: undo-too-much

#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

std::vector<std::vector<std::string>> solveNQueens(int n) {
  std::vector<std::vector<std::string>> answer;
  std::vector<std::string> board;
  std::unordered_set<int> cols, diffs, sums;
  std::function<void(int)> visit = [&](int i) {
    if (i == n) {
      answer.push_back(board);
      return;
    }
    for (int j = 0; j < n; ++j) {
      if (cols.count(j) || diffs.count(i - j) || sums.count(i + j)) continue;
      cols.insert(j);
      diffs.insert(i - j);
      sums.insert(i + j);
      board.emplace_back(n, '.');
      board.back()[j] = 'Q';
      visit(i + 1);
      board.pop_back();
      cols.erase(j);
      diffs.clear();
      sums.clear();
    }
  };
  visit(0);
  return answer;
}
