// Gets a report for every chosen file: from the store if nothing that could change it has changed,
// and otherwise from the judge. Each report is stored as soon as it can be trusted, which is all
// there is to resuming.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "confinement/confinement.hpp"
#include "marking/class_marks.hpp"

namespace kata {

struct CheckingPlan {
  Confinement confinement;
  fs::path store;    // Lasts between runs.
  fs::path scratch;  // Does not.
  int jobs = 1;
};

struct Checked {
  std::size_t fresh = 0;
  std::size_t reused = 0;
  std::string control_failure;  // If set, nothing was checked, and new reports are grader errors.
};

class StoringChecker {
 public:
  explicit StoringChecker(CheckingPlan plan) : plan_(std::move(plan)) {}

  void check_all(const std::vector<Unchecked>& answers, const Rubric& rubric);

  const Checked& checked() const { return checked_; }

 private:
  CheckingPlan plan_;
  std::optional<std::string> tools_;  // Their fingerprint, once it is needed.
  std::set<fs::path> made_now_;
  Checked checked_;
};

}  // namespace kata
