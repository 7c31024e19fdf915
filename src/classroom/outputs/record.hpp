// What one run leaves for the next: every mark, whole, so that it can say what has changed and can
// keep the marks that it does not make again. Nobody else reads it.
#pragma once

#include <string>
#include <string_view>

#include "outputs/results.hpp"

namespace kata {

std::string record_of(const Results& results);

// Both throw if the text is damaged, or from a later release.
LastRun last_run_in_record(std::string_view text);
LastRun last_run_in_results(std::string_view text);  // Release 1.0 left only results.json.

}  // namespace kata
