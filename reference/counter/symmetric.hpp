// The few solutions that look the same after a turn. They are what keeps the number of classes from
// being an eighth of the number of solutions.
#pragma once

#include <cstdint>

namespace nqueens::counter {

enum class Turn { quarter, half };

// For n >= 1.
std::int64_t count_unchanged_by(int n, Turn turn);

}  // namespace nqueens::counter
