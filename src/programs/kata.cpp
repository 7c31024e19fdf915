// The table of commands, in the order that --help shows. The first runs when none is named.
#include "bench/command.hpp"
#include "command_line/command.hpp"
#include "export/command.hpp"
#include "grade/commands.hpp"
#include "handout/handout.hpp"
#include "help/commands.hpp"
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
  using namespace kata;
  std::vector<Command> commands;
  const auto add = [&](const char* group, const std::vector<Command>& members) {
    for (const Command& member : members) commands.emplace_back(member).group = group;
  };
  add("Practising",
      {list_command(), start_command(), watch_command(),
       check_command({.by_rubric = check_by_rubric}), run_command(), reset_command()});
  add("When you are stuck",
      {hint_command(), why_command(), replay_command(), debug_command(), solution_command()});
  add("Preparing for an interview", {plan_command(), quiz_command(), interview_command(),
                                     export_command(), bench_command(), solve_command()});
  add("For instructors", {unless_withheld(grade_command()), unless_withheld(rubric_command()),
                          unless_withheld(autograder_command())});
  add("Setting up", {unless_withheld(init_command()), doctor_command()});
  add("Setting up", {completion_command(commands)});
  return run_command_line(commands, argc, argv);
}
