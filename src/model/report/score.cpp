#include "report/score.hpp"

#include <cmath>

#include "report/checks.hpp"

namespace kata {
namespace {

// An advisory check that was made to count, but was given no points, must still cost something.
constexpr double kPointsOfAFailedAdvisoryCheck = 5;

double points_of(const CheckResult& check, const Points& points) {
  if (const auto given = points.find(check.id); given != points.end()) return given->second;
  const CheckInfo* info = find_check(check.id);
  if (info == nullptr) return 0;
  return info->advisory && check.status == Status::failed ? kPointsOfAFailedAdvisoryCheck
                                                          : info->points;
}

}  // namespace

std::pair<double, double> points_of_checks(const Report& report, const Points& points) {
  double earned = 0;
  double possible = 0;
  for (const CheckResult& check : report.checks) {
    possible += points_of(check, points);
    if (check.status == Status::passed) earned += points_of(check, points);
  }
  return {earned, possible};
}

std::optional<double> score_of(const Report& report, const Points& points) {
  if (report.verdict == Verdict::grader_error || report.verdict == Verdict::unreadable)
    return std::nullopt;
  if (report.verdict == Verdict::passed) return report.max_score;
  if (!report.earns_credit) return 0;
  const auto [earned, possible] = points_of_checks(report, points);
  return possible > 0 ? std::round(100 * report.max_score * earned / possible) / 100 : 0;
}

}  // namespace kata
