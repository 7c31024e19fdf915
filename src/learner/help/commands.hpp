// The commands for a learner who is stuck, each in a file of its name.
#pragma once

#include "command_line/command.hpp"

namespace kata {

Command hint_command();
Command debug_command();
Command solution_command();

}  // namespace kata
