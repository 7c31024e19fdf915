// The four approaches as tutorials usually write them: recursion through std::function, std::set
// for the sets, and rows built by concatenation. The references are measured against these.
#pragma once

#include "nqueens/board.hpp"

namespace tutorial {

nqueens::Boards scan(int n);
nqueens::Boards sets(int n);
nqueens::Boards bitmask(int n);
nqueens::Boards mirror(int n);

}  // namespace tutorial
