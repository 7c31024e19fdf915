// Autograders for platforms that run one job for each submission. A package carries this project's
// sources and the rubric; its scripts (in scripts/) build them and call `kata-class platform-job`.
#pragma once

#include "cli/command.hpp"

namespace kata {

int run_autograder(const Arguments& arguments);

// Grades one submission and prints the platform's result. Not listed by `kata`.
Command platform_job_command();

}  // namespace kata
