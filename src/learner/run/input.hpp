// From what a learner types to the call that is made.
#pragma once

#include "request/client.hpp"

namespace kata {

inline constexpr int kUsualRunSize = 4;

// Both throw a UsageError that says what the kata takes.
void require_runnable(const Kata& kata);
nqueens::Board board_in(std::string text);

// `input` is the arguments as a judge site shows them, with or without their names, such as
// `[2,3], 7` or `nums = [1,2]`. With none, it is n = 4 or the problem's first example.
RunRequest call_for(const Kata& kata, const std::string& input);

// Throws a UsageError for an input that is outside them.
Run run_within_the_constraints(const CheckRequest& request, const RunRequest& call);

}  // namespace kata
