// `kata interview`: a timed mock. It goes as a real one does: clarify, state the approach, code,
// dry-run, time and space, and a follow-up that starts the next round. Every step is saved, so the
// command can end anywhere and carry on from there.
#pragma once

#include "command_line/command.hpp"

namespace kata {

Command interview_command();

}  // namespace kata
