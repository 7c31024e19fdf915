#include "compile/compile_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "compile/source_lines.hpp"
#include "intake/declarations.hpp"
#include "intake/refusal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using OutputLines = std::vector<std::string>;

constexpr std::string_view kError = "error: ";

// Quoted source begins with spaces in g++, and may hold any words at all.
bool is_error(const std::string& line) {
  return !line.starts_with(' ') && contains(line, ": " + std::string(kError));
}
bool is_fatal(const std::string& line) {
  return !line.starts_with(' ') && contains(line, ": fatal error: ");
}
bool is_any_error(const std::string& line) { return is_error(line) || is_fatal(line); }

bool is_about_a_missing_header(const std::string& error) {
  return contains(error, "No such file") || contains(error, "file not found");
}

bool says_any(const OutputLines& lines, std::initializer_list<std::string_view> phrases) {
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
    return !line.starts_with(' ') && std::any_of(phrases.begin(), phrases.end(), [&](auto phrase) {
      return contains(line, phrase);
    });
  });
}

std::string words_of(const std::string& error) {
  std::string words = error.substr(error.find(kError) + kError.size());
  words = replace_all(std::move(words), "std::__cxx11::basic_string<char>", "std::string");
  return shortened(words, 400);
}

// An error inside a library template is the learner's at the line that asked for the template,
// which g++ names before the error and clang after it.
std::optional<SourceLine> line_to_blame(const Source& source, const OutputLines& lines,
                                        OutputLines::const_iterator error) {
  if (auto own = parse_source_line(source, *error)) return own;
  const auto next_error = std::find_if(error + 1, lines.end(), is_error);
  for (auto line = lines.begin(); line != next_error; ++line) {
    if (!contains(*line, "required from") && !contains(*line, "requested here")) continue;
    if (auto own = parse_source_line(source, *line)) return own;
  }
  return std::nullopt;
}

CheckResult failure(std::string message, const Source& source, std::optional<SourceLine> at = {}) {
  return {.id = "compiles",
          .status = Status::failed,
          .message = std::move(message),
          .detail = at ? excerpt(source, *at) : "",
          .line = at ? at->in_submitted_file() : std::nullopt};
}

// Which function the adapter's assertion failed for: the first argument of its Call, as g++ and
// clang print that.
const Function& function_in(const std::string& output, const EntryPoint& entry) {
  for (int index = 0; index < std::ssize(entry.functions); ++index) {
    if (contains(output, fmt::format("int Function = {};", index)) ||
        contains(output, fmt::format("nqueens_kata_harness::Call<{},", index)))
      return entry.functions[index];
  }
  return entry.functions.front();
}

CheckResult explain_unfit_entry(const Source& source, const Function& function, bool ambiguous) {
  std::vector<Declaration> found = outline_of(source).functions;
  std::erase_if(found, [&](const Declaration& declared) { return declared.name != function.name; });

  std::string problem =
      fmt::format("{} is used, but not defined where it can be called.", function.name);
  if (ambiguous) {
    problem = fmt::format("More than one class or namespace has {}; keep one.", function.name);
  } else if (!found.empty() && !found.back().is_public) {
    problem = fmt::format("{} is not public; put `public:` before it.", function.name);
  } else if (!found.empty()) {
    problem =
        fmt::format("{} has the wrong parameters or result{}.", function.name,
                    found.back().owner ? ", or its class cannot be made without arguments" : "");
  }
  std::optional<SourceLine> at;
  if (!found.empty() && found.back().line) at = SourceLine{0, *found.back().line};
  return failure(problem + ' ' + expectation_of(function), source, at);
}

CheckResult explain_at(const Source& source, SourceLine at, const std::string& error) {
  const std::string words = words_of(error);
  std::string advice;
  if (is_fatal(error) && is_about_a_missing_header(error)) {
    advice = " That header is missing: put it beside the file, or remove the #include.";
  } else if (contains(words, "redefinition of") && contains(words, "Solution'")) {
    advice = " There are two classes named Solution; keep the one to be graded.";
  } else if (words.starts_with("expected") && contains(words, "';'")) {
    advice = " A semicolon is missing there, or at the end of the line before.";
  }
  if (const auto line = outline_of(source).unclosed_brace_line) {
    advice += fmt::format(" Also, a closing brace is missing: the {{ on line {} is never matched.",
                          *line);
  }
  return failure(fmt::format("Error on {}: {}{}{}", name_of(source, at), words,
                             words.ends_with('?') ? "" : ".", advice),
                 source, at);
}

}  // namespace

CompileError explain_compile_error(const Source& source, const EntryPoint& entry,
                                   const std::string& output) {
  const OutputLines lines = split(output, '\n');
  CompileError result{.raw = with_original_names(source, shortened(output, 20'000)),
                      .output = output};
  const auto error = std::find_if(lines.begin(), lines.end(), is_any_error);
  if (error != lines.end() && contains(*error, "nqueens_kata_") && contains(*error, "_fit")) {
    result.failure =
        explain_unfit_entry(source, function_in(output, entry), contains(*error, "two_fit"));
    result.lacks_entry_point = !contains(*error, "two_fit");
    result.progress = INT_MAX;
    result.is_final = true;
  } else if (const auto at =
                 error != lines.end() ? line_to_blame(source, lines, error) : std::nullopt) {
    result.failure = explain_at(source, *at, *error);
    result.progress = at->line;
    // No header and no using directive mends these.
    result.is_final =
        is_fatal(*error) || says_any({*error}, {"';'", "cannot convert", "invalid conversion",
                                                "redefinition of 'class Solution'"});
  } else if (error != lines.end() && error->starts_with("unit.cpp:")) {
    const auto line = outline_of(source).unclosed_brace_line;
    result.failure = failure(
        line ? fmt::format("A closing brace is missing: the {{ on line {} is never matched.", *line)
             : "The file ends in the middle of something, such as a class without its `;`: " +
                   words_of(*error),
        source, line ? std::optional(SourceLine{0, *line}) : std::nullopt);
    result.progress = INT_MAX - 1;
    result.is_final = true;
  } else {
    // In a header that the file included, or in its assembly or symbols.
    result.failure = failure("The file does not compile: " +
                                 (error != lines.end() ? words_of(*error) : shortened(output, 400)),
                             source);
  }
  return result;
}

bool points_at_code(const std::string& output) {
  const OutputLines lines = split(output, '\n');
  const auto error = std::find_if(lines.begin(), lines.end(), is_any_error);
  if (error == lines.end() || (is_fatal(*error) && !is_about_a_missing_header(*error)))
    return false;
  // FILE:LINE, where a tool would have its own name, which may end in a digit too: collect2.
  const std::string place = error->substr(0, error->find(": "));
  const std::size_t before_number = place.find_last_not_of("0123456789");
  return before_number != std::string::npos && place[before_number] == ':';
}

CompileError explain_breakdown(const Source& source, const EntryPoint& entry,
                               const std::string& output) {
  CompileError result = explain_compile_error(source, entry, output);
  if (says_any(split(output, '\n'),
               {"out of memory", "virtual memory exhausted", "CPU time limit exceeded",
                "Cannot allocate memory", "File size limit exceeded"})) {
    result.failure = failure(
        "Compiling the file takes more memory or time than the limit; look for a runaway template, "
        "macro or #include.",
        source);
  }
  result.progress = INT_MAX;
  result.is_final = true;
  return result;
}

}  // namespace kata
