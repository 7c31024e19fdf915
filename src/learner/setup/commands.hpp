// The commands that set a machine or a folder up.
#pragma once

#include "command_line/command.hpp"

namespace kata {

Command init_command();
Command doctor_command();

// Completes `others` and itself.
Command completion_command(std::vector<Command> others);

}  // namespace kata
