// A quick test of an edit: the calls that have failed, then the small sizes. It only saves time.
// What passes here is still to be proved by the whole check.
#pragma once

#include <compare>

#include "repair/runner.hpp"
#include "request/client.hpp"

namespace kata {

// How far a solution got. The greater is the further.
struct Reach {
  int calls_right = 0;
  bool has_answered = false;  // The first call that was not right.
  long long closeness = 0;    // Less than 0 by the solutions that it lacks or has too many.
  bool is_all_right = false;
  bool has_too_many = false;

  friend auto operator<=>(const Reach&, const Reach&) = default;
};

class Screen {
 public:
  Screen(const CheckRequest& request, const Report& failed);

  // From now on, the call or test that failed there comes first. Not while another thread tries.
  void learn_from(const Report& failed);

  Reach try_out(Runner& runner, int largest_size) const;

 private:
  Reach try_tests(Runner& runner) const;
  Reach try_inputs(Runner& runner, bool is_thorough) const;
  bool try_calls(Runner& runner, const std::vector<Reproduction>& calls, Reach& reach) const;

  const CheckRequest& request_;
  Form form_;
  std::vector<std::vector<Reproduction>> scripts_;  // Each is made in a process of its own.
  std::vector<std::string> tests_;                  // For an entry point of several functions.
  std::vector<Values> trials_;                      // For one with a suite of its own.
};

}  // namespace kata
