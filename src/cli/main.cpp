// The table of commands, in the order that --help shows. The first runs when none is named.
#include "cli/command.hpp"
#include "practice/commands.hpp"
#include "solve/command.hpp"

int main(int argc, char** argv) {
  const std::vector<kata::Command> commands{
      kata::list_command(), kata::start_command(), kata::check_command(),
      kata::hint_command(), kata::reset_command(), kata::solve_command(),
  };
  return kata::run_command_line(commands, argc, argv);
}
