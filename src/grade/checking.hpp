// Gets a report for every chosen file: from the store if nothing that could change it has changed,
// and otherwise from the judge, after a control. Each report is stored as soon as it is made, which
// is all there is to resuming.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "marking/marks.hpp"
#include "sandbox/confinement.hpp"

namespace kata {

struct CheckingPlan {
  fs::path compiler;
  Confinement confinement;
  fs::path store;    // Lasts between runs.
  fs::path scratch;  // Does not.
  int jobs = 1;
};

struct Checked {
  std::size_t fresh = 0;
  std::size_t reused = 0;
  std::string control_failure;  // If set, nothing was checked, and each report is a grader error.
};

Checked check_answers(std::vector<Mark>& marks, const Rubric& rubric, const CheckingPlan& plan);

}  // namespace kata
