// The commands of the edit-and-check loop, each in a file of its name.
#pragma once

#include "command_line/command.hpp"

namespace kata {

Command list_command();
Command start_command();
// `by_rubric` runs it when it has --rubric.
Command check_command(int (*by_rubric)(const Arguments&));
Command hint_command();
Command solution_command();
Command reset_command();
Command debug_command();

}  // namespace kata
