// A report for people: the first failure in full, then the verdict.
#pragma once

#include <string>

#include "report/report.hpp"
#include "terminal/terminal.hpp"

namespace kata {

// A suspect's context, with > before its line.
std::string marked_context(const std::string& context, int line);

// What to show besides.
struct Shown {
  bool everything = false;  // Every check by name, all advice, the evidence and the score.
  bool raw = false;         // The tools' own reports.
};

// Safe for a terminal whatever the submission held.
std::string to_text(const Report& report, const Terminal& terminal, Shown shown = {});

}  // namespace kata
