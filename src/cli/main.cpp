// The table of commands, in the order that --help shows. The first runs when none is named.
#include "bench/command.hpp"
#include "cli/command.hpp"
#include "grade/commands.hpp"
#include "interview/command.hpp"
#include "practice/commands.hpp"
#include "quiz/command.hpp"
#include "replay/command.hpp"
#include "solve/command.hpp"
#include "watch/command.hpp"

int main(int argc, char** argv) {
  const std::vector<kata::Command> commands{
      kata::list_command(),       kata::start_command(), kata::check_command(),
      kata::watch_command(),      kata::hint_command(),  kata::debug_command(),
      kata::solution_command(),   kata::reset_command(), kata::replay_command(),
      kata::bench_command(),      kata::quiz_command(),  kata::interview_command(),
      kata::solve_command(),      kata::grade_command(), kata::rubric_command(),
      kata::autograder_command(),
  };
  return kata::run_command_line(commands, argc, argv);
}
