// What a run shows.
#pragma once

#include "request/client.hpp"
#include "terminal/terminal.hpp"

namespace kata {

std::string run_as_text(const Kata& kata, const RunRequest& call, const Run& run,
                        const Terminal& terminal);
std::string run_as_json(const Kata& kata, const RunRequest& call, const Run& run);

}  // namespace kata
