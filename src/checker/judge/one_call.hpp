// One call in a fresh process, with all that it prints. Each fills in the run.
#pragma once

#include "judge/attempt.hpp"

namespace kata {

// Comes first. False if the input is outside the problem's constraints.
bool take_input(const EntryPoint& entry, const RunRequest& call, Run& run);

void run_entry_point(const RunRequest& call, Attempt& attempt, Run& run);

// Throws DoesNotCompile.
void run_own_main(const CheckRequest& request, const RunRequest& call, const Source& source,
                  const Workbench& bench, Run& run);

}  // namespace kata
