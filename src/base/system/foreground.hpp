// Lends the terminal to an interactive program, such as gdb or an editor. The keyboard and the
// shell's job control reach it.
#pragma once

#include <string>
#include <vector>

namespace kata {

// Waits for the program to end, and says whether it succeeded. Meanwhile Ctrl-C is the program's.
bool run_in_foreground(std::vector<std::string> arguments);

}  // namespace kata
