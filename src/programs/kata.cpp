// The table of commands, in the order that --help shows. The first runs when none is named.
#include "bench/command.hpp"
#include "command_line/command.hpp"
#include "command_line/completion.hpp"
#include "grade/commands.hpp"
#include "handout/handout.hpp"
#include "interview/command.hpp"
#include "mark/command.hpp"
#include "practice/commands.hpp"
#include "quiz/command.hpp"
#include "replay/command.hpp"
#include "run/command.hpp"
#include "setup/commands.hpp"
#include "solve/command.hpp"
#include "watch/command.hpp"
#include "why/command.hpp"

int main(int argc, char** argv) {
  std::vector<kata::Command> commands{
      kata::list_command(),
      kata::start_command(),
      kata::check_command(kata::check_by_rubric),
      kata::why_command(),
      kata::run_command(),
      kata::watch_command(),
      kata::hint_command(),
      kata::debug_command(),
      kata::solution_command(),
      kata::reset_command(),
      kata::replay_command(),
      kata::bench_command(),
      kata::quiz_command(),
      kata::interview_command(),
      kata::solve_command(),
      kata::unless_withheld(kata::grade_command()),
      kata::unless_withheld(kata::rubric_command()),
      kata::unless_withheld(kata::autograder_command()),
      kata::unless_withheld(kata::init_command()),
      kata::doctor_command(),
  };
  commands.push_back(kata::completion_command(commands));
  return kata::run_command_line(commands, argc, argv);
}
