#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "practice/commands.hpp"
#include "practice/overview.hpp"
#include "terminal/console.hpp"

namespace kata {
namespace {

int run_list(const Arguments& /*arguments*/) {
  const Workspace workspace = Workspace::open();
  const Course course(workspace);
  const Terminal terminal = Terminal::standard_output();
  show(terminal.paint(Colour::bold, "N-Queens katas") + "\n\n" +
       kata_table(course, course.to_do(), terminal) + "\n" + progress_bar(course, terminal));
  if (const std::optional<Plan> plan = course.plan()) {
    show('\n' + todays_work(course, *plan, terminal));
  } else {
    show_next({next_step(course)});
  }
  return kPassed;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = "Show where you stand and what to do next (the default)",
          .examples = {"list"},
          .run = run_list};
}

}  // namespace kata
