// Properties. The lesson is README.md; grade this file with `./kata check properties`.

#include <rapidcheck.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

using Board = std::vector<std::string>;
using Solver = std::function<std::vector<Board>(int n)>;

// Tests somebody's solveNQueens with RapidCheck properties, and returns whether they all hold.
// solve(n) takes n from 1 to 8. You are given right solvers, whose boards come in different orders,
// and ten that each have a bug. A bug may return no boards, or rows of the wrong length, and a
// crash of your code catches nothing.
//
//   return rc::check("a board has n rows", [&] {
//     const int n = *rc::gen::inRange(1, 9);
//     for (const Board& board : solve(n)) RC_ASSERT(std::ssize(board) == n);
//   });
bool checkSolver(const Solver& solve) {
  throw std::logic_error("not written yet");  // Replace this line.
}
