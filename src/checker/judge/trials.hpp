// The sweep of a problem without sizes: its trials and examples, from the smallest up.
#pragma once

#include "judge/sweep.hpp"
#include "report/merit.hpp"
#include "suites/graded.hpp"

namespace kata {

// In one process, as a judge site makes them. It ends at the first call that does not return.
Sweep sweep(Session& session, const Problem& problem);

// Goes on past a fault. Nothing if the problem has no trials.
std::optional<TrialsMerit> survey_trials(Session& session, const Problem& problem, bool is_stale);

}  // namespace kata
