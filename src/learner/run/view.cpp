#include "run/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "nqueens/picture.hpp"
#include "run/values_json.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using nqueens::Answer;
using nqueens::Task;
using Json = nlohmann::ordered_json;

constexpr int kRunFormat = 1;

Reproduction call_of(const Kata& kata, const RunRequest& call) {
  Reproduction wanted = call_for_size(*kata.entry, call.n);
  if (!call.board.empty()) wanted.arguments = values_of(call.board);
  return wanted;
}

// Any order will do, and for some katas any of several boards, so a right answer is its own model.
Answer expected_of(const Kata& kata, const RunRequest& call, const Run& run) {
  if (run.report.verdict == Verdict::passed) return run.answer;
  return kata.entry->sizing.value().right_answer(call_of(kata, call).arguments);
}

std::string column_of(const Answer& answer, Task task) {
  constexpr std::size_t kMostBoards = 10;
  constexpr std::size_t kMostRows = 20;
  constexpr std::size_t kLongestRow = 30;
  if (task == Task::count) return std::to_string(answer.count) + '\n';
  if (answer.boards.empty()) return "no board\n";
  std::string text = counted(answer.count, "board") + '\n';
  for (const auto& board :
       std::span(answer.boards).first(std::min(answer.boards.size(), kMostBoards))) {
    text += '\n';
    for (const std::string& row : std::span(board).first(std::min(board.size(), kMostRows)))
      text += shortened(replace_all(printable(row), "\n", "\\n"), kLongestRow) + '\n';
    if (board.empty()) text += "(no rows)\n";
  }
  if (answer.boards.size() > kMostBoards) text += "\n(--json has all)\n";
  return text;
}

std::string in_a_word(const Report& report, const RunRequest& call) {
  if (report.verdict == Verdict::not_started) return "Not written yet.";
  if (report.verdict != Verdict::passed) return std::string(name_of(report.verdict));
  return call.own_main ? "main() ended." : "Right for this input; `check` tries them all.";
}

Json json_of(const Answer& answer, Task task) {
  if (task == Task::count) return answer.count;
  if (task != Task::one) return answer.boards;
  return answer.boards.empty() ? nqueens::Board{} : answer.boards[0];
}

std::string dumped(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json result_json(const Values& result, const Function& function) {
  ValueReader reader(result);
  return take_as_json(reader,
                      function.answers_in_place() ? function.parameters[0].type : function.result);
}

// A row of characters is shown as one string.
Json compact(Json json, std::string_view type) {
  if (type != "vector<vector<char>>") return json;
  for (Json& row : json) row = join(row.get<std::vector<std::string>>(), "");
  return json;
}

std::string input_of(const Kata& kata, const RunRequest& call, const Run& run) {
  if (call.own_main) return "main()";
  if (kata.entry->sizing)
    return call.board.empty() ? fmt::format("n = {}", call.n) : join(call.board, "/");
  if (run.arguments == Values{}) return "no input";
  ValueReader reader(run.arguments);
  std::vector<std::string> parts;
  for (const auto& parameter : kata.entry->functions[0].parameters)
    parts.push_back(parameter.name + " = " +
                    dumped(compact(take_as_json(reader, parameter.type), parameter.type)));
  return join(parts, ", ");
}

std::string column_of(const Values& result, const Function& function) {
  constexpr std::size_t kMostLines = 24;
  constexpr std::size_t kLongestLine = 44;
  const Json json = compact(result_json(result, function),
                            function.answers_in_place() ? function.parameters[0].type : "");
  if (!json.is_array()) return dumped(json) + '\n';
  std::string text = json.empty() ? "(none)\n" : "";
  for (std::size_t at = 0; at < std::min(json.size(), kMostLines); ++at)
    text +=
        shortened(printable(json[at].is_string() ? json[at].get<std::string>() : dumped(json[at])),
                  kLongestLine) +
        '\n';
  return text + (json.size() > kMostLines
                     ? fmt::format("({} in all; --json has them)\n", json.size())
                     : "");
}

const Values& expected_of(const Run& run) {
  return run.report.verdict == Verdict::passed ? run.result : run.expected;
}

}  // namespace

std::string run_as_text(const Kata& kata, const RunRequest& call, const Run& run,
                        const Terminal& terminal) {
  const Report& report = run.report;
  const std::string input = input_of(kata, call, run);
  std::string text =
      terminal.paint(Colour::bold,
                     printable(fmt::format("{}: {}, {}", report.kata, report.file, input))) +
      "\n\n";
  if (!report.output.empty())
    text += terminal.paint(Colour::dim, "printed") + '\n' +
            indented(printable(report.output), "  ") + '\n';
  if (report.interpretation) text += paragraph(report.interpretation->sentence) + '\n';
  // Any other failure has the two side by side, or the board, in its own picture.
  if (run.has_answer && !kata.entry->sizing && report.verdict == Verdict::passed) {
    text += "yours\n" + column_of(run.result, kata.entry->functions[0]) + '\n';
  } else if (run.has_answer && kata.entry->sizing) {
    const Task task = kata.entry->sizing.value().task;
    text += nqueens::side_by_side("yours", column_of(run.answer, task), "expected",
                                  column_of(expected_of(kata, call, run), task)) +
            '\n';
  }
  if (const CheckResult* failure = report.first_failure()) {
    text += paragraph(report.message_with_cause(*failure));
    if (!failure->detail.empty()) text += '\n' + indented(printable(failure->detail), "  ");
    text += '\n';
  }
  for (const std::string& note : report.notes) text += paragraph(note) + '\n';
  const Colour colour = report.verdict == Verdict::passed ? Colour::green : Colour::red;
  return text + terminal.paint(colour, in_a_word(report, call)) + '\n';
}

std::string run_as_json(const Kata& kata, const RunRequest& call, const Run& run) {
  const Report& report = run.report;
  const CheckResult* failure = report.first_failure();
  Json document{{"format", kRunFormat},
                {"answer", nullptr},
                {"expected", nullptr},
                {"output", report.output},
                {"verdict", name_of(report.verdict)},
                {"message", failure != nullptr ? report.message_with_cause(*failure)
                                               : join(report.notes, " ")}};
  if (!call.own_main && !kata.entry->sizing) {
    if (run.has_answer) document["answer"] = result_json(run.result, kata.entry->functions[0]);
    if (run.expected != Values{})
      document["expected"] = result_json(expected_of(run), kata.entry->functions[0]);
  } else if (!call.own_main) {
    const Task task = kata.entry->sizing.value().task;
    if (run.has_answer) document["answer"] = json_of(run.answer, task);
    document["expected"] = json_of(expected_of(kata, call, run), task);
  }
  return dumped(document, 2) + '\n';
}

}  // namespace kata
