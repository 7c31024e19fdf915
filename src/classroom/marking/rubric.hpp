// How a course turns reports into grades: the scheme for one file, and what only the instructor
// can apply. rubric.toml.mustache explains each setting.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rubric/scheme.hpp"
#include "submissions/moment.hpp"

namespace kata {

inline constexpr int kMostDays = 1000;

struct LatePolicy {
  Moment due;
  double percent_per_day = 10;
  double most_percent = 100;
  int grace_minutes = 0;
  int slip_days = 0;      // Late days that cost nothing, for each student.
  bool has_times = true;  // Does the download say when anything was handed in?
};

// Points that a person gives, such as for style.
struct HandPart {
  std::string name;
  double points = 0;

  bool operator==(const HandPart&) const = default;
};

struct Rubric : Scheme {
  bool missing_scores_zero = false;
  std::optional<LatePolicy> late;
  std::vector<HandPart> by_hand;
  std::string fingerprint;  // Of its file.

  double max_score() const;
};

// The default without a file. `only_katas` is --kata, which leaves the rubric's other katas out.
// Throws a UsageError that names the line of a fault.
Rubric load_rubric(const std::optional<fs::path>& file,
                   const std::optional<std::string>& only_katas, const Workspace& workspace);

}  // namespace kata
