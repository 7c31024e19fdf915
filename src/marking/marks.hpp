// From a student's files and their reports to a mark. No score means that a person must decide, or
// that the grader failed: a blank is never turned into a 0.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/overrides.hpp"
#include "marking/rubric.hpp"
#include "report/report.hpp"
#include "submissions/choice.hpp"

namespace kata {

// One student's answer to one kata.
struct Answer {
  const AssignedKata* assigned = nullptr;
  Choice choice;
  std::optional<Report> report;  // Once a chosen file is checked.
  std::optional<double> score;
  bool overridden = false;
  int days_late = 0;
  double late_penalty = 0;  // Already taken from the score.
};

struct Mark {
  Student student;
  std::vector<Override> overrides;
  std::vector<Answer> answers;  // In the rubric's order.
  std::optional<double> score;
  bool overridden = false;
  std::vector<std::string> looks;  // Why the instructor should look.

  bool has_grader_error() const;
};

// Chooses each student's files. The result points into the rubric.
std::vector<Mark> choose_answers(std::vector<Student> students, const Rubric& rubric,
                                 const std::vector<Override>& overrides,
                                 const Workspace& workspace);

// Fills in the scores and the looks, once the reports are there. Compiles nothing.
void award(Mark& mark, const Rubric& rubric);

}  // namespace kata
