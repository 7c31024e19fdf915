#include <fmt/format.h>

#include "course/solutions.hpp"
#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "practice/commands.hpp"
#include "practice/overview.hpp"
#include "terminal/console.hpp"

namespace kata {
namespace {

const Kata& kata_to_start(const Workspace& workspace, const Arguments& arguments) {
  if (arguments.has("KATA") || kata_holding(workspace, fs::current_path()) != nullptr) {
    return chosen_kata(workspace, arguments);
  }
  if (const Kata* kata = Course(workspace).to_do()) return *kata;
  throw UsageError(
      fmt::format("every kata is passed; to do one afresh, run: {} reset KATA", command_name()));
}

const Kata& kata_to_build_on(const Workspace& workspace, const Kata& kata,
                             const std::string& name) {
  const Kata* earlier =
      name == "previous" ? previous_solution(workspace, kata) : &workspace.kata(name);
  if (earlier == nullptr || !has_own_code(*earlier)) {
    throw UsageError(
        fmt::format("you have no solution to {} to begin from; leave out --from to get the stub",
                    earlier == nullptr ? "an earlier kata" : earlier->name));
  }
  return *earlier;
}

int run_start(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Kata& kata = kata_to_start(workspace, arguments);
  const std::optional<std::string> from = arguments.text("--from");
  const Kata* earlier = from ? &kata_to_build_on(workspace, kata, *from) : nullptr;
  const bool created = create_solution(workspace, kata, earlier);
  make_current(workspace, kata, created);

  show(introduction(kata) + "\n");
  show(paragraph(!created ? "The file exists already, and is left as it is."
                 : earlier == nullptr
                     ? "The file begins as the stub."
                     : "The file begins as your solution to " + earlier->name + "."));
  std::vector<Step> steps{{"watch " + kata.name, "checks the file on every save"}};
  if (const Kata* previous = previous_solution(workspace, kata); previous && !has_own_code(kata)) {
    steps.push_back({fmt::format("start {} --from {}", kata.name, previous->name),
                     "or begin from your own code instead"});
  }
  show_next(steps);
  return kPassed;
}

}  // namespace

Command start_command() {
  return {.name = "start",
          .summary = "Make a kata's solution.cpp for you to edit; never overwrites your code",
          .parameters = {{"KATA", "A name, number or folder (default: the next one)"},
                         {"--from", "Begin from your solution to this kata, or to the `previous`",
                          "KATA"}},
          .examples = {"start scan", "start sets --from previous"},
          .run = run_start};
}

}  // namespace kata
