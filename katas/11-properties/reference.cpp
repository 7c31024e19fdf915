// Five kinds of property, from what one board must be to what a run of calls must give.

#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

using Board = std::vector<std::string>;
using Solver = std::function<std::vector<Board>(int n)>;

namespace {

using Boards = std::vector<Board>;

rc::Gen<int> sizes_up_to(int largest) { return rc::gen::inRange(1, largest + 1); }

Boards sorted(Boards boards) {
  std::sort(boards.begin(), boards.end());
  return boards;
}

Board draw(const std::vector<int>& queens) {
  Board board;
  for (const int col : queens) {
    board.emplace_back(queens.size(), '.').at(col) = 'Q';
  }
  return board;
}

bool has_an_attack(const std::vector<int>& queens) {
  for (int row = 0; row < std::ssize(queens); ++row) {
    for (int earlier = 0; earlier < row; ++earlier) {
      const int apart = std::abs(queens[row] - queens[earlier]);
      if (apart == 0 || apart == row - earlier) {
        return true;
      }
    }
  }
  return false;
}

bool is_solution(const Board& board, int n) {
  std::vector<int> queens;
  for (const std::string& row : board) {
    if (row.find('Q') >= board.size()) {
      return false;
    }
    queens.push_back(static_cast<int>(row.find('Q')));
  }
  return std::ssize(board) == n && draw(queens) == board && !has_an_attack(queens);
}

// The model: too slow to hand in, and too plain to be wrong.
Boards by_brute_force(int n) {
  std::vector<int> queens(n);
  std::iota(queens.begin(), queens.end(), 0);
  Boards boards;
  do {
    if (!has_an_attack(queens)) {
      boards.push_back(draw(queens));
    }
  } while (std::next_permutation(queens.begin(), queens.end()));
  return sorted(boards);
}

void boards_are_solutions(const Solver& solve) {
  const int n = *sizes_up_to(8);
  const Boards boards = sorted(solve(n));
  for (const Board& board : boards) {
    RC_ASSERT(is_solution(board, n));
  }
  RC_ASSERT(std::adjacent_find(boards.begin(), boards.end()) == boards.end());
}

void mirroring_changes_nothing(const Solver& solve) {
  const Boards boards = solve(*sizes_up_to(8));
  Boards mirrored = boards;
  for (Board& board : mirrored) {
    for (std::string& row : board) {
      std::reverse(row.begin(), row.end());
    }
  }
  RC_ASSERT(sorted(mirrored) == sorted(boards));
}

void counts_are_the_known_ones(const Solver& solve) {
  constexpr std::array kCounts{1, 0, 0, 2, 10, 4, 40, 92};
  const int n = *sizes_up_to(8);
  RC_ASSERT(std::ssize(solve(n)) == kCounts[n - 1]);
}

void agrees_with_the_model(const Solver& solve) {
  const int n = *sizes_up_to(5);
  RC_ASSERT(sorted(solve(n)) == by_brute_force(n));
}

void earlier_calls_do_not_matter(const Solver& solve) {
  for (const int n : *rc::gen::container<std::vector<int>>(4, sizes_up_to(4))) {
    RC_ASSERT(sorted(solve(n)) == by_brute_force(n));
  }
}

}  // namespace

bool checkSolver(const Solver& solve) {
  return rc::check("boards are solutions", [&] { boards_are_solutions(solve); }) &&
         rc::check("mirroring changes nothing", [&] { mirroring_changes_nothing(solve); }) &&
         rc::check("counts are the known ones", [&] { counts_are_the_known_ones(solve); }) &&
         rc::check("agrees with the model", [&] { agrees_with_the_model(solve); }) &&
         rc::check("earlier calls do not matter", [&] { earlier_calls_do_not_matter(solve); });
}
