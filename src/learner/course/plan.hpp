// What to do today, given the day of the interview. It is worked out afresh from what has been
// done, so a day that was missed only makes the next ones fuller.
#pragma once

#include <optional>
#include <vector>

#include "course/progress.hpp"
#include "katas/kata.hpp"

namespace kata {

struct Plan {
  int days_left = 0;  // Less than 0 once the day is past.
  std::vector<const Kata*> to_learn;
  std::vector<const Kata*> to_write_again;
  int questions = 0;
  bool has_a_mock_interview = false;
  int katas_out_of_reach = 0;  // The last ones, even at the fullest pace.
};

// Both lists are of the required katas, in their order.
Plan plan_for(int day, const Progress& progress, const std::vector<const Kata*>& passed,
              const std::vector<const Kata*>& not_passed);

}  // namespace kata
