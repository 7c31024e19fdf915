// RapidCheck generators. Each builds valid input, so no case is discarded, and each shrinks by
// trying every smaller n from 1 up: faults do not grow steadily with n (a fault in the middle
// column shows at 5 and 7 but not 6), so halving would miss the smallest.
#pragma once

#include <rapidcheck.h>

#include <vector>

#include "nqueens/board.hpp"

namespace nqueens::gen {

// Both ends are included, at every RapidCheck size.
rc::Gen<int> between(int least, int most);

// A solution with n <= largest, found by random repair and not by any kata's search.
rc::Gen<Board> solution(int largest);

// Queens anywhere that do not attack each other. They may have no completion.
rc::Gen<Board> partial_board(int largest);

// A board on which some two queens attack each other. Needs largest >= 2.
rc::Gen<Board> clashing_board(int largest);

// A few values of n in any order, mostly small, because each costs a real call.
rc::Gen<std::vector<int>> call_sequence();

}  // namespace nqueens::gen
