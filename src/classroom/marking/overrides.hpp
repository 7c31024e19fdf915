// An instructor's decisions about single students. overrides.toml shows each kind.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/rubric.hpp"
#include "submissions/download.hpp"

namespace kata {

struct Override {
  std::string student;  // A Student::id.
  std::string kata;     // Empty: the whole submission.
  std::optional<double> score;
  std::optional<double> adjust;        // Within 0 and the maximum.
  std::optional<double> extra_credit;  // Past the maximum too.
  std::optional<std::string> comment;  // For the student.
  std::optional<std::string> file;
  std::optional<fs::path> corrected_file;
  std::optional<int> days_late;
  std::optional<Moment> due;
  std::optional<int> slip_days;
  std::string reason;
  std::string effect;  // What bears on the grade, as it was typed: "adjust = -5".
  std::string place;   // The file and line, for messages.
};

// Throws a UsageError that names the line of any that is wrong, repeated, or for nobody.
std::vector<Override> load_overrides(const fs::path& file, const Rubric& rubric,
                                     const std::vector<Student>& students);

}  // namespace kata
