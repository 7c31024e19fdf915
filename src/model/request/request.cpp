#include "request/request.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace kata {

Command judge_command() {
  return {.name = "check",
          .summary = "Print the report for one file, as JSON",
          .parameters = {{"--kata", "Its folder", "DIR", true},
                         {"--file", "The solution", "FILE", true},
                         {"--seed", "Of the random cases", "N", true},
                         {"--cpu-seconds", "For one call", "S", true},
                         {"--memory", "For one call", "MB", true},
                         {"--output", "For one call", "MB", true},
                         {"--exact-technique", "A later technique does not do"},
                         {"--own-signature", "No other form does"},
                         {"--size", "One of those that must be right", "N", false, true},
                         {"--class", "Which class Solution", "N", true},
                         {"--run", "Only make the call for this size", "N"},
                         {"--row", "Of the board for that call", "TEXT", false, true},
                         {"--number", "Of the input for that call", "N", false, true},
                         {"--text", "Of that input", "TEXT", false, true},
                         {"--length", "Of a vector in that input", "N", false, true},
                         {"--main", "Run its own main() instead"},
                         {"--typed", "For its own main()", "TEXT"},
                         {"--compiler", "For the solution", "CXX"},
                         {"--header-root", "Local headers must lie inside it", "DIR"},
                         {"--stand-in", "Its text is graded as the file's", "FILE"},
                         {"--merit", "Measure how near a failure is to right"},
                         {"--one-core", "Keep to it, while looking for the faulty line"},
                         {"--progress", "Show it, while looking for the faulty line"},
                         {"--require", "An advisory check that counts", "ID", false, true},
                         {"--confiner", "A word of the confining command", "WORD", false, true}}};
}

std::vector<std::string> to_arguments(const CheckRequest& request) {
  std::vector<std::string> arguments{judge_command().name};
  const auto add = [&](std::string_view name, const auto& value) {
    if (!fmt::to_string(value).empty()) arguments.push_back(fmt::format("--{}={}", name, value));
  };
  add("kata", request.kata.folder.string());
  add("file", request.file.string());
  add("seed", request.seed);
  add("cpu-seconds", request.limits.cpu_seconds);
  add("memory", request.limits.memory_megabytes);
  add("output", request.limits.output_megabytes);
  if (request.exact_technique) arguments.emplace_back("--exact-technique");
  if (request.own_signature) arguments.emplace_back("--own-signature");
  for (const int n : request.sizes) add("size", n);
  add("class", request.version);
  add("compiler", request.compiler);
  add("header-root", request.header_root.string());
  add("stand-in", request.stand_in.string());
  if (request.measures_merit) arguments.emplace_back("--merit");
  if (request.keeps_to_one_core) arguments.emplace_back("--one-core");
  if (request.shows_progress) arguments.emplace_back("--progress");
  for (const std::string& id : request.required_checks) add("require", id);
  for (const std::string& word : request.confiner) add("confiner", word);
  return arguments;
}

std::vector<std::string> to_arguments(const RunRequest& call) {
  std::vector<std::string> arguments{fmt::format("--run={}", call.n)};
  for (const std::string& row : call.board) arguments.push_back("--row=" + row);
  for (const long long number : call.input.numbers)
    arguments.push_back(fmt::format("--number={}", number));
  // In brackets, the parser would take it for a list; and it may be empty.
  for (const std::string& text : call.input.texts) arguments.push_back("--text=:" + text);
  for (const long long length : call.input.lengths)
    arguments.push_back(fmt::format("--length={}", length));
  if (call.own_main) arguments.emplace_back("--main");
  if (!call.typed.empty()) arguments.push_back("--typed=" + call.typed);
  return arguments;
}

std::optional<RunRequest> run_request_from(const Arguments& arguments) {
  const std::optional<std::string> n = arguments.text("--run");
  if (!n) return std::nullopt;
  Values input;
  for (const std::string& word : arguments.texts("--number"))
    input.numbers.push_back(std::stoll(word));
  for (const std::string& word : arguments.texts("--text")) input.texts.push_back(word.substr(1));
  for (const std::string& word : arguments.texts("--length"))
    input.lengths.push_back(std::stoll(word));
  return RunRequest{std::stoi(*n), arguments.texts("--row"), arguments.has("--main"),
                    arguments.text("--typed").value_or(""), input};
}

CheckRequest request_from(const Arguments& arguments) {
  std::vector<int> sizes;
  for (const std::string& n : arguments.texts("--size")) sizes.push_back(std::stoi(n));
  const auto text = [&](const char* name) { return arguments.text(name).value_or(""); };
  return {.kata = load_kata(text("--kata")),
          .file = text("--file"),
          .seed = std::stoull(text("--seed")),
          .exact_technique = arguments.has("--exact-technique"),
          .required_checks = arguments.texts("--require"),
          .own_signature = arguments.has("--own-signature"),
          .sizes = sizes,
          .version = std::stoi(text("--class")),
          .compiler = text("--compiler"),
          .limits = {std::stod(text("--cpu-seconds")), std::stoi(text("--memory")),
                     std::stoi(text("--output"))},
          .header_root = text("--header-root"),
          .confiner = arguments.texts("--confiner"),
          .stand_in = text("--stand-in"),
          .measures_merit = arguments.has("--merit"),
          .keeps_to_one_core = arguments.has("--one-core"),
          .shows_progress = arguments.has("--progress")};
}

Report blank_report(const CheckRequest& request) {
  return {.kata = request.kata.name, .file = request.file, .seed = request.seed};
}

Report grader_error(const CheckRequest& request, std::string_view cause) {
  Report report = blank_report(request);
  report.notes.push_back(fmt::format("This is no verdict on the file; the grader failed: {}",
                                     shortened(trim(cause), 2000)));
  return report;
}

}  // namespace kata
