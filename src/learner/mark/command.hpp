// `kata check --rubric`. It is apart from `check` because a first verdict waits neither for the
// rubric's code nor for the repair search to be built.
#pragma once

#include "command_line/command.hpp"

namespace kata {

int check_by_rubric(const Arguments& arguments);

}  // namespace kata
