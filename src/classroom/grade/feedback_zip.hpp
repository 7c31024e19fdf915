// Everybody's feedback in the one zip that Canvas, Moodle or Brightspace hands out to the students.
#pragma once

#include "outputs/results.hpp"

namespace kata {

// feedback.zip, and after a regrade another with the regraded alone; none for other platforms.
// Adds to the notices whom they reach.
Bundle feedback_zips(Results& results);

}  // namespace kata
