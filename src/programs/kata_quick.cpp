// kata-quick: the commands of a first sitting, which the launcher builds before all the others.
#include <unistd.h>

#include "command_line/command.hpp"
#include "files/files.hpp"
#include "practice/commands.hpp"
#include "process/locations.hpp"

namespace {

// The launcher then builds the rest, and runs the command again.
[[noreturn]] void ask_for_the_whole_program(char** argv) {
  setenv("KATA_WHOLE_AS", kata::environment_variable("KATA_COMMAND").value_or("kata").c_str(), 1);
  execv((kata::data_dir() / "kata").c_str(), argv);
  kata::throw_errno("cannot start the launcher");
}

}  // namespace

int main(int argc, char** argv) {
  const kata::Command check = kata::check_command(
      {.by_rubric = [argv](const kata::Arguments&) -> int { ask_for_the_whole_program(argv); },
       .before_another_problem = [argv] { ask_for_the_whole_program(argv); }});
  return kata::run_command_line(
      {kata::list_command(), kata::start_command(), kata::plan_command(), check}, argc, argv);
}
