// A kata's problem, for somebody who has only a blank file.
#pragma once

#include <string>

#include "katas/kata.hpp"

namespace kata {

// The stub's contract, and the signature. An interview's first round leaves the technique to the
// learner.
std::string problem_statement(const Kata& kata, bool is_first_round = false);

}  // namespace kata
