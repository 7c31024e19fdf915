#include "files/errors.hpp"
#include "help/commands.hpp"
#include "help/hints.hpp"
#include "practice/advice.hpp"
#include "terminal/console.hpp"

namespace kata {
namespace {

int run_hint(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Kata& kata = chosen_kata(workspace, arguments);
  const Terminal terminal = Terminal::standard_output();
  if (arguments.has("--again")) {
    show(hints_so_far(workspace, kata, terminal));
    return kPassed;
  }
  const Hint hint = take_hint(workspace, kata, terminal);
  show(hint.text);
  if (!hint.is_last) {
    show_next({{"hint " + kata.name, "if you are still stuck"}});
  } else if (!references_of(kata).empty()) {
    show_next({{"solution " + kata.name, "no hints are left; this shows the reference"}});
  }
  return kPassed;
}

}  // namespace

Command hint_command() {
  return {.name = "hint",
          .summary = "Get the next hint, starting from your last failure",
          .parameters = {kata_parameter(), {"--again", "Show the hints so far, and no new one"}},
          .examples = {"hint", "hint bitmask --again"},
          .run = run_hint};
}

}  // namespace kata
