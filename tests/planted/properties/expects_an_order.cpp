// The property is false of a right solver whose boards come in another order.
// verdict: wrong-answer
// caught-by: hold-when-right
#include <rapidcheck.h>

using Solver = std::function<std::vector<std::vector<std::string>>(int)>;

bool checkSolver(const Solver& solve) {
  return rc::check([&] {
    const auto boards = solve(*rc::gen::inRange(1, 7));
    RC_ASSERT(std::is_sorted(boards.begin(), boards.end()));
  });
}
