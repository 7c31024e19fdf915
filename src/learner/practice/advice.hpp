// What to do next. Every screen ends with it, so that nobody needs the manual.
#pragma once

#include <string>
#include <vector>

#include "course/course.hpp"
#include "practice/target.hpp"
#include "report/report.hpp"
#include "terminal/terminal.hpp"

namespace kata {

struct Step {
  std::string command;  // Without the program's name: "hint scan".
  std::string purpose;
};

// The step that takes the learner on in the course.
Step next_step(const Course& course);

std::vector<Step> steps_of(const Plan& plan, const Course& course);

// The size of a failure that can be seen on the board.
std::optional<int> size_to_replay(const Kata& kata, const Report& report);

// The commands that look into a failure.
std::vector<Step> ways_to_investigate(const Target& target, const Report& report);

// The steps, aligned, after a label of five characters. Empty for none.
std::string to_text(const std::vector<Step>& steps, const Terminal& terminal,
                    const std::string& label = "Next:");

void show_next(const std::vector<Step>& steps);

}  // namespace kata
