// A first attempt with a classic slip, to see what a failing check says:
//   ./kata check scan examples/first_try.cpp
#include <cstdlib>
#include <string>
#include <vector>

class Solution {
 public:
  std::vector<std::vector<std::string>> solveNQueens(int n) {
    place(n);
    return boards_;
  }

 private:
  bool is_safe(int column) const {
    for (const int earlier : queens_) {
      if (earlier == column) return false;
    }
    return queens_.empty() || std::abs(queens_.back() - column) != 1;
  }

  void place(int n) {
    if (static_cast<int>(queens_.size()) == n) {
      auto& board = boards_.emplace_back(n, std::string(n, '.'));
      for (int row = 0; row < n; ++row) board[row][queens_[row]] = 'Q';
      return;
    }
    for (int column = 0; column < n; ++column) {
      if (!is_safe(column)) continue;
      queens_.push_back(column);
      place(n);
      queens_.pop_back();
    }
  }

  std::vector<int> queens_;
  std::vector<std::vector<std::string>> boards_;
};
