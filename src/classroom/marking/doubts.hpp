// What an instructor should know of a report before they rely on its score.
#pragma once

#include <string>
#include <vector>

#include "marking/marks.hpp"

namespace kata {

// The answer must have its report, with the rubric's mark in it.
std::vector<std::string> doubts_about(const Answer& answer, const Rubric& rubric);

// Why a 0 is probably not what the student's work is worth; empty if it is not a 0, or is meant.
std::string doubt_about_a_zero(const Answer& answer, const Rubric& rubric);

}  // namespace kata
