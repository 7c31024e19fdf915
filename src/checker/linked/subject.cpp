// The subject of a plain CMake build: the solution's library, called in this very process.
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "entry_points/reproduction.hpp"
#include "linked/time_limit.hpp"
#include "nqueens/suites.hpp"
#include "shapes/shapes.hpp"
#include "suites/graded.hpp"

// Written by kata-prepare.
extern "C" const char* nqueens_kata_entry();
extern "C" bool nqueens_kata_has_any_shape();

// Leaks are advisory, and endless allocation must not take the machine with it.
extern "C" const char* __asan_default_options() {
  return "leak_check_at_exit=0:hard_rss_limit_mb=1000:max_allocation_size_mb=400";
}

namespace {

using kata::Values;

#ifdef _WIN32
constexpr const char* kNoInput = "NUL";
#else
constexpr const char* kNoInput = "/dev/null";
#endif

constexpr int kSecondsOfASlowCall = 20;

int seconds_for(int n) {
  constexpr int kSmallestSlowSize = 7;
  // A search that needs a second here would never reach the advisory size beyond it.
  constexpr int kTrialSize = 100;
  return n == kTrialSize ? 1 : n >= kSmallestSlowSize ? kSecondsOfASlowCall : 2;
}

// main() asks the N-Queens suites whether the solution is a stub; for another, the first call
// shows.
void end_if_unwritten(const std::logic_error& error) {
  constexpr int kSkipped = 77;
  if (error.what() != nqueens::kNotWrittenYet) return;
  std::puts("Not started: the solution is still the stub.");
  std::fflush(stdout);
  std::_Exit(kSkipped);
}

Values call_library(const std::string& function, const Values& arguments) {
  const kata::EntryPoint& entry = *kata::solution_under_test().entry;
  static bool is_first_call = true;
  const bool may_be_a_stub = std::exchange(is_first_call, false) && entry.has_its_own_suite();
  const std::optional<int> n = kata::Reproduction{.arguments = arguments}.size();
  Values result;
  try {
    const kata::TimeLimit limit(entry.has_its_own_suite() ? kSecondsOfASlowCall
                                                          : seconds_for(n.value_or(0)));
    nqueens_kata_call(entry.index_of(function), arguments, result);
  } catch (const std::logic_error& error) {
    if (may_be_a_stub) end_if_unwritten(error);
    throw;
  }
  if (!nqueens_kata_has_any_shape()) return result;
  static kata::ShapeReader shapes(entry.sizing.value().task);
  return entry.sizing.value().result_of(shapes.read(n.value(), result));
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): without a subject, nothing can be tested
const bool is_set_up = [] {
  // As on a judge site, a solution that waits for input finds none.
  if (std::freopen(kNoInput, "r", stdin) == nullptr) std::perror(kNoInput);
  kata::solution_under_test() = {kata::find_entry_point(nqueens_kata_entry()), call_library};
  return true;
}();

}  // namespace
