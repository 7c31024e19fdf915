#include "nqueens/suites.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "nqueens/answers.hpp"
#include "nqueens/other_problems.hpp"

namespace nqueens {
namespace {

bool is_unwritten(const std::function<void()>& call) {
  try {
    call();
  } catch (const std::logic_error& error) {
    return error.what() == kNotWrittenYet;
  } catch (...) {
    return false;  // The tests will meet the same exception, and report it.
  }
  return false;
}

bool is_unwritten(const Warmup& warmup) {
  return is_unwritten([&] { warmup.attacks(0, 0, 1, 1); }) &&
         is_unwritten([&] { warmup.falling_diagonal(1, 0, 0); }) &&
         is_unwritten([&] { warmup.rising_diagonal(1, 0, 0); }) &&
         is_unwritten([&] { warmup.free_squares(1, 0, 0, 0); }) &&
         is_unwritten([&] { warmup.next_falling(0, 1); }) &&
         is_unwritten([&] { warmup.next_rising(0, 1); }) &&
         is_unwritten([&] { warmup.mirror({"Q"}); });
}

}  // namespace

std::map<std::string, bool>& other_suites() {
  static std::map<std::string, bool> suites;
  return suites;
}

void select_suites() {
  const Subject& linked = the_subject();
  std::string filter = ::testing::GTEST_FLAG(filter);
  if (filter.find('-') == std::string::npos) filter += '-';
  const auto leave_out_unless = [&](bool present, const std::string& function) {
    if (!present)
      filter += ':' + function + ".*:" + function + "Property.*:" + function + "Advisory.*";
  };
  leave_out_unless(linked.solve != nullptr, "Solve");
  leave_out_unless(linked.count != nullptr, "Count");
  leave_out_unless(linked.distinct != nullptr, "Distinct");
  leave_out_unless(linked.complete != nullptr, "Complete");
  leave_out_unless(linked.one != nullptr, "One");
  leave_out_unless(linked.warmup.has_value(), "Warmup");
  for (const auto& [suite, runs] : other_suites()) leave_out_unless(runs, suite);
  ::testing::GTEST_FLAG(filter) = filter;
}

void use_default_seed(std::uint64_t seed) {
  const char* given = std::getenv("RC_PARAMS");
  // Of two values for one key, RapidCheck takes the later.
  const std::string parameters =
      "seed=" + std::to_string(seed) + ' ' + (given != nullptr ? given : "");
#ifdef _WIN32
  _putenv_s("RC_PARAMS", parameters.c_str());
#else
  setenv("RC_PARAMS", parameters.c_str(), 1);
#endif
}

bool is_not_started() {
  const Subject& linked = the_subject();
  for (const auto& [suite, runs] : other_suites()) {
    if (runs) return false;  // Only its own tests know how to call it.
  }
  if (linked.warmup) return is_unwritten(*linked.warmup);
  if (linked.solve) return is_unwritten([] { answer(Task::solve, 1); });
  if (linked.count) return is_unwritten([] { answer(Task::count, 1); });
  if (linked.distinct) return is_unwritten([] { answer(Task::distinct, 1); });
  if (linked.one) return is_unwritten([] { answer(Task::one, 1); });
  return !linked.complete || is_unwritten([] { completions(empty_board(1)); });
}

}  // namespace nqueens
