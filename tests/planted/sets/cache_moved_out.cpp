// Answers are cached, but moved out of the cache: a second call with the same n gets nothing.
// verdict: wrong-answer
// caught-by: repeat-calls call-sequence
// mistake: stale-state

#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

std::vector<std::vector<std::string>> solveNQueens(int n) {
  static std::map<int, std::vector<std::vector<std::string>>> cache;
  if (cache.count(n)) return std::move(cache[n]);
  auto& answer = cache[n];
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
      diffs.erase(i - j);
      sums.erase(i + j);
    }
  };
  visit(0);
  return std::move(answer);
}
