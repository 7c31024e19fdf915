// From a report's checks to a mark.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "report/report.hpp"

namespace kata {

// Points by check id. A check that is left out keeps its default.
using Points = std::map<std::string, double, std::less<>>;

// What the passed checks hold, and what all of them do.
std::pair<double, double> points_of_checks(const Report& report, const Points& points);

// The passed checks' share of the points, scaled to report.max_score and rounded to two decimals.
// A pass gets full marks, what earns no credit gets 0, and a grader error or unreadable output gets
// no score.
std::optional<double> score_of(const Report& report, const Points& points = {});

}  // namespace kata
