// Has a solution's technique measured, at those sizes that it is known to get through.
#pragma once

#include <optional>

#include "judge/session.hpp"
#include "technique/measure.hpp"

namespace kata {

// Nothing if its entry point has no technique, or the sizes up to `largest` would tell nothing.
std::optional<Measurement> measure_up_to(int largest, const Examinee& examinee,
                                         const Budget& budget);

}  // namespace kata
