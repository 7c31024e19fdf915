// kata-quick: the commands of a first sitting, which the launcher builds before all the others.

#include "command_line/command.hpp"
#include "files/files.hpp"
#include "practice/commands.hpp"
#include "system/descriptor.hpp"
#include "system/locations.hpp"
#include "system/process.hpp"

namespace {

// The launcher then builds the rest, and runs the command again.
[[noreturn]] void ask_for_the_whole_program(char** argv) {
  kata::set_environment_variable("KATA_WHOLE_AS",
                                 kata::environment_variable("KATA_COMMAND").value_or("kata"));
  kata::become(kata::data_dir() / "kata", argv);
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
