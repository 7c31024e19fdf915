// The class at a glance, without those who are excused and the test student.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "outputs/results.hpp"

namespace kata {

struct Tally {
  std::string label;
  std::string example;
  int count = 0;
  std::vector<std::size_t> students;  // Their places among the marks.
};

struct Overview {
  int scored = 0;
  int full_marks = 0;
  int to_look_at = 0;
  std::optional<double> mean;
  std::optional<double> median;
  std::vector<Tally> spread;      // In tenths of the maximum, and then the maximum itself.
  std::vector<Tally> mistakes;    // The commonest first.
  std::vector<Tally> techniques;  // Likewise.
};

Overview overview_of(const Results& results);

}  // namespace kata
