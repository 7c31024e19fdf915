// The table of commands, in the order that --help shows. The first runs when none is named.
#include "cli/command.hpp"

int main(int argc, char** argv) {
  const std::vector<kata::Command> commands{};
  return kata::run_command_line(commands, argc, argv);
}
