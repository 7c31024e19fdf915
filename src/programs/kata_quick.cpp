// kata-quick: the commands of a first sitting, which the launcher builds before all the others.
#include "command_line/command.hpp"
#include "files/errors.hpp"
#include "practice/commands.hpp"

namespace {

int refuse_rubric(const kata::Arguments& /*arguments*/) {
  throw kata::UsageError("--rubric needs the whole program; run it as ./kata");
}

}  // namespace

int main(int argc, char** argv) {
  return kata::run_command_line(
      {kata::list_command(), kata::start_command(), kata::check_command(refuse_rubric)}, argc,
      argv);
}
