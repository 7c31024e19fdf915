// The counts see every board that is lost, and none that is wrong.
// verdict: wrong-answer
// caught-by: attacking-queens board-twice symmetric-impostors long-rows
#include <rapidcheck.h>

using Solver = std::function<std::vector<std::vector<std::string>>(int)>;

bool checkSolver(const Solver& solve) {
  return rc::check([&] {
    const int n = *rc::gen::inRange(1, 9);
    const std::size_t counts[] = {0, 1, 0, 0, 2, 10, 4, 40, 92};
    RC_ASSERT(solve(n).size() == counts[n]);
  });
}
