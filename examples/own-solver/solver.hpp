// A solver with an interface of its own, which knows nothing of the katas.
#pragma once

#include <vector>

namespace own {

// The column of each row's queen, from the top.
using Columns = std::vector<int>;

// Every solution for an n x n board that begins with `start`, whose queens must not clash.
std::vector<Columns> solutions(int n, Columns start = {});

}  // namespace own
