// Takes the measurements. Each time comes from a new process, so a solution that remembers its
// answers gains nothing, and each answer's size is checked, so a wrong one gets no time.
#pragma once

#include <vector>

#include "bench/entry.hpp"
#include "system/process.hpp"

namespace kata {

// Checks each entry, which gives its work counts, and builds it optimised under `folder`.
void prepare(std::vector<Entry>& entries, const fs::path& folder);

// Times every entry that is still running. They take turns, so a noisy moment falls on them all.
// One that needs more than `limit` for a call is stopped for good.
void time_all(std::vector<Entry>& entries, int n, int limit_seconds);

}  // namespace kata
