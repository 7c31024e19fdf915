#include "run/command.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "nqueens/oracle.hpp"
#include "practice/target.hpp"
#include "run/input.hpp"
#include "run/view.hpp"
#include "system/descriptor.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// What is piped in. A terminal is not waited for, nor a pipe that stays silent.
std::string piped_input() {
  constexpr std::size_t kMostBytes = 64 << 10;
  constexpr Seconds kPatience{0.2};
  std::string text;
  while (!is_a_terminal(kStandardInput) && input_arrives(kPatience)) {
    const std::optional<std::string> line = read_line();
    if (!line) break;
    text += *line + '\n';
    if (text.size() > kMostBytes) throw UsageError("the input is over the limit of 64 KB");
  }
  return text;
}

RunRequest call_in(const Arguments& arguments, const Kata& kata) {
  const auto n = arguments.number("-n", 0, nqueens::kLargestOracleSize);
  const auto board = arguments.text("--board");
  if (arguments.has("--input") + board.has_value() + (n || arguments.has("--main")) > 1)
    throw UsageError("--input and --board go with neither -n, --main nor each other");
  if (arguments.has("--main")) {
    return {.n = static_cast<int>(n.value_or(kUsualRunSize)),
            .own_main = true,
            .typed = n ? "" : piped_input()};
  }
  require_runnable(kata);
  if (n && !kata.entry->sizing) throw UsageError(kata.name + " takes no n; give --input");
  if (board) {
    if (kata.entry->functions[0].parameters[0].type != "vector<string>")
      throw UsageError(kata.name + (kata.entry->sizing
                                        ? " takes n, and no board; give -n"
                                        : " takes no board of queens; give --input"));
    return call_for(kata, join(board_in(*board), "/"));
  }
  return call_for(kata, n ? std::to_string(*n) : arguments.text("--input").value_or(""));
}

int run(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Target target = chosen_target(workspace, arguments);
  const RunRequest call = call_in(arguments, target.kata);
  const Run result = run_within_the_constraints({.kata = target.kata, .file = target.file}, call);
  show(arguments.has("--json")
           ? run_as_json(target.kata, call, result)
           : run_as_text(target.kata, call, result, Terminal::standard_output()));
  return exit_status_of(result.report.verdict);
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .summary = "Show your answer and your prints for one input",
      .parameters = {kata_parameter(),
                     {"FILE", "The C++ file (default: the kata's solution.cpp)"},
                     {"-n", "The size, up to 10 (default: 4)", "N"},
                     {"--board", "For a kata that takes one: its rows, between slashes", "ROWS"},
                     {"--input", "The arguments, as a judge site shows them", "TEXT"},
                     {"--main", "Run the file's own main(), on n or on what is piped in"},
                     {"--reference", "Run the kata's reference solution"},
                     {"--json", "Print the answer, the expected one and the output as JSON"}},
      .examples = {"run", "run scan my_file.cpp -n 6", "run complete --board ..../..../Q.../....",
                   "run combinations --input '[2,3,5] 8'", "run --main"},
      .run = run};
}

}  // namespace kata
