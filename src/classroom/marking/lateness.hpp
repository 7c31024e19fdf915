// How late an answer is, and what that costs. A student's own deadline counts where it is the
// later, and a doubt never costs them anything.
#pragma once

#include <string>

#include "marking/marks.hpp"

namespace kata {

struct Lateness {
  int days = 0;
  bool is_extended = false;  // By the rubric's deadline it would be later.
  std::string doubt;         // What had to be assumed.
};

// `files` are the solution and what it includes.
Lateness lateness_of(const Files& files, const OwnDeadline& own, const LatePolicy& policy);

// Lowers the answer's score, and says so in its arithmetic and in `looks`.
void apply_late_policy(const Mark& mark, Answer& answer, const LatePolicy& policy,
                       std::vector<std::string>& looks);

// These two follow that. The percentage is that of the student's latest answer.
double percent_off(const Mark& mark, const LatePolicy& policy);
void settle_slip_days(Mark& mark, const std::optional<LatePolicy>& policy);

}  // namespace kata
