// What `kata watch` shows. It fits the window, with the keys last.
#pragma once

#include <optional>
#include <string>

#include "course/course.hpp"
#include "report/report.hpp"
#include "terminal/terminal.hpp"

namespace kata {

struct WatchState {
  const Kata* kata = nullptr;
  std::optional<Report> report;    // None while a check runs.
  std::string aside;               // A hint or a remark, ready to show below the report.
  std::string run;                 // Shown instead of both, until the next key or save.
  const Kata* selected = nullptr;  // Set while the list is open.
  bool file_missing = false;
  bool is_searching = false;  // For the faulty line.
};

std::string watch_screen(const Course& course, const WatchState& state, const Terminal& terminal);

}  // namespace kata
