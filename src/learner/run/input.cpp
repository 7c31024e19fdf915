#include "run/input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "command_line/command.hpp"
#include "files/errors.hpp"
#include "intake/lexer.hpp"
#include "nqueens/oracle.hpp"
#include "run/values_json.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// A list of the arguments, without their names, whether they were written as JSON or as C++. A bare
// word, or a row of a board, is a string.
std::string as_a_json_list(const std::string& input) {
  const std::vector<Token> tokens = lex(input);
  std::string json;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string& text = tokens[at].text;
    if (text == "=" || text == "," || (at + 1 < tokens.size() && tokens[at + 1].text == "="))
      continue;
    const bool closes = is_one_of(text, "] }");
    if (!closes && !json.empty() && json.back() != '[' && json.back() != '-') json += ',';
    json += closes                                 ? "]"
            : text == "{"                          ? "["
            : text.starts_with('\'')               ? replace_all(text, "'", "\"")
            : tokens[at].kind == Token::Kind::word ? '"' + text + '"'
                                                   : text;
  }
  return '[' + json + ']';
}

Values arguments_in(const std::string& input, const Function& function) {
  constexpr std::size_t kLongestInput = 4096;
  const auto list = nlohmann::ordered_json::parse(
      input.size() <= kLongestInput ? as_a_json_list(input) : "", nullptr, false);
  Values values;
  bool fits = list.is_array() && list.size() == function.parameters.size();
  for (std::size_t at = 0; fits && at < list.size(); ++at)
    fits = put_json(values, list[at], function.parameters[at].type);
  if (fits) return values;
  throw UsageError(fmt::format(
      "the input must be the arguments of {}, written as a run without an input shows them",
      function.signature()));
}

}  // namespace

void require_runnable(const Kata& kata) {
  if (kata.entry->functions.size() == 1) return;
  throw UsageError(
      fmt::format("{} has several functions and no one input; call them from a main() of your own, "
                  "and use `{} run --main`",
                  kata.name, command_name()));
}

// Rows may be parted by anything, so that a board can be pasted from a report or from code.
nqueens::Board board_in(std::string text) {
  std::ranges::replace_if(
      text,
      [](char c) {
        return contains(",/;\"'{}[]\t\r\n", {&c, 1});
      },
      ' ');
  nqueens::Board board = split(replace_all(text, "q", "Q"), ' ');
  std::erase(board, "");
  const auto fits = [&](const std::string& row) {
    return row.size() == board.size() && row.find_first_not_of("Q.") == std::string::npos;
  };
  if (board.empty() || board.size() > nqueens::kLargestOracleSize ||
      !std::ranges::all_of(board, fits)) {
    throw UsageError(fmt::format(
        "--board takes n rows of n characters, 'Q' or '.', up to n = {}, as in .Q../..../..../....",
        nqueens::kLargestOracleSize));
  }
  return board;
}

RunRequest call_for(const Kata& kata, const std::string& input) {
  require_runnable(kata);
  const EntryPoint& entry = *kata.entry;
  const Function& function = entry.functions.front();
  if (input.empty()) return {kUsualRunSize};
  if (entry.takes_a_solver())
    throw UsageError(kata.name + " takes no input: it is run on a solver that is right");
  const bool takes_a_board = function.parameters[0].type == "vector<string>";
  if (takes_a_board && input.find_first_of("Qq.") != std::string::npos) {
    const nqueens::Board board = board_in(input.substr(input.find('=') + 1));
    return entry.sizing ? RunRequest{static_cast<int>(board.size()), board}
                        : RunRequest{.input = values_of(board)};
  }
  if (!entry.sizing) return {.input = arguments_in(input, function)};
  const Arguments typed({{"n", {std::string(trim(input.substr(input.find('=') + 1)))}}});
  return {static_cast<int>(typed.number("n", 0, nqueens::kLargestOracleSize).value())};
}

Run run_within_the_constraints(const CheckRequest& request, const RunRequest& call) {
  Run run = run_once(request, call);
  if (!run.objection.empty()) throw UsageError(run.objection);
  return run;
}

}  // namespace kata
