// Running the shared suites and properties from a main() of one's own.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "nqueens/faults.hpp"

namespace nqueens {

// What a stub throws, in a std::logic_error.
inline constexpr std::string_view kNotWrittenYet = "not written yet";

// Call after InitGoogleTest. Leaves out the tests of functions that the subject lacks.
void select_suites();

// Call before the first property. RC_PARAMS, where it names a seed, takes precedence.
void use_default_seed(std::uint64_t seed = 1);

// Is the subject still a stub? Makes the first call, or for the warm-up one call of each function.
bool is_not_started();

// Advisory checks are shown as skipped, with their message, and do not fail. Many correct solutions
// crash or hang outside n = 1..9, so these checks must run where that does no harm.
struct AdvisoryRules {
  bool count = false;
  // Runs a probe, and turns its crash or hang into a finding. By default, in a forked child.
  std::function<Finding(const std::function<Finding()>& probe)> isolate;
  // Has the subject leaked? Throws Undecided if that cannot be known. By default, LeakSanitizer.
  std::function<bool()> has_leaked;
};

AdvisoryRules& advisory_rules();

}  // namespace nqueens
