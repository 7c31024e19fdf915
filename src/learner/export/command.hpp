// `kata export`: a solution as a judge site takes it.
#pragma once

#include "command_line/command.hpp"

namespace kata {

Command export_command();

}  // namespace kata
