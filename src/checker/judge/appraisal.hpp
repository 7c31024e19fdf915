// Finds a file's merit, once it has its verdict.
#pragma once

#include "judge/attempt.hpp"

namespace kata {

Merit appraise(const CheckRequest& request, Attempt& attempt, const Report& report);

}  // namespace kata
