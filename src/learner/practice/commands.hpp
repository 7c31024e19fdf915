// The commands of the edit-and-check loop, each in a file of its name.
#pragma once

#include "command_line/command.hpp"

namespace kata {

Command list_command();
Command start_command();
Command plan_command();

// What a check needs that the program of a first sitting lacks.
struct CheckHelp {
  std::function<int(const Arguments&)> by_rubric;        // Runs it when it has --rubric.
  std::function<void()> before_another_problem = [] {};  // One with a suite of its own.
};

Command check_command(const CheckHelp& help);
Command reset_command();

}  // namespace kata
