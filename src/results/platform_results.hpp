// One submission's mark as a platform reads it from an autograder. A file that cannot be chosen
// scores 0 there, with the cause, since the student sees it at once and can submit again.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "marking/marks.hpp"

namespace kata {

std::string gradescope_result(const Mark& mark, const std::string& confinement);

// The scores and tests; autograder.py adds what the platform's environment holds.
std::string classroom50_result(const Mark& mark, const std::string& confinement);

// From the text of submission_metadata.json.
std::optional<Moment> gradescope_submission_time(std::string_view metadata);

}  // namespace kata
