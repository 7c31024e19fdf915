// From a report to a mark, with the sums written out for the student. docs/marks.md has the rules.
#pragma once

#include "report/report.hpp"
#include "report/score.hpp"

namespace kata {

// The default points of each part. Only their proportions matter.
inline constexpr double kPointsOfTheAnswers = 70;
inline constexpr double kPointsOfTheTechnique = 30;
inline constexpr double kPointsOfAnAdvisoryCheck = 5;

struct Arithmetic {
  enum class Basis { checks, merit };  // Rubric formats 1 and 2.

  Basis basis = Basis::merit;
  Points points;  // By check; for merit, "answers", "technique" and the ids of its rules.
  bool partial_credit = true;
  double slip_percent = 80;
};

// Sets the report's score, max_score and arithmetic.
void work_out_mark(Report& report, const Arithmetic& arithmetic, double max_score);

}  // namespace kata
