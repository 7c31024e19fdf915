// The calls n = 1..9, in order and in one process, as a judge site makes them. The first fault is
// the verdict, so the judge makes these calls itself before any test sees their answers.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "judge/session.hpp"
#include "nqueens/answers.hpp"

namespace kata {

// After a fault the rest serve for diagnosis and partial credit, and may well run away. This is
// about five times what an ordinary scan takes at n = 9.
inline constexpr long long kStepsAfterAFault = 20'000'000;

struct Sweep {
  std::vector<nqueens::Answer> answers;  // For n = 1, 2, 3... as far as it got.
  std::optional<Mishap> mishap;          // What ended it early.
  std::optional<int> first_wrong;
  // The first fault, if a fresh process does not have it. The answers then all come from fresh
  // processes, so that one stale variable does not fail every check.
  std::optional<CheckResult> stale;
  Reproduction first_fault;
  // These instead of `answers` and `first_wrong`, for a problem without sizes (trials.hpp).
  std::vector<std::pair<Values, Values>> calls;  // Arguments, and what they gave.
  nqueens::Finding wrong_answer;

  bool is_faultless() const { return !mishap && !first_wrong && !wrong_answer && !stale; }
  int sizes_answered() const { return static_cast<int>(answers.size()); }
  // It ended early, but late enough for partial credit.
  bool is_cut_short() const {
    return sizes_answered() >= 5 && sizes_answered() < nqueens::kLargestRequiredSize;
  }
};

// Is shown the sweep after each answer, for as long as all are right.
using SweepObserver = std::function<void(const Sweep& so_far)>;

// The entry point must have a sizing.
Sweep sweep(Session& session, const SweepObserver& observer = {});

}  // namespace kata
