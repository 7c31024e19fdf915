#include "diagnosis/stops.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "diagnosis/crash_mistakes.hpp"
#include "nqueens/picture.hpp"
#include "syntax/facts.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using LinesByAddress = std::map<Address, SourceLine>;

bool indexes_by_diagonal(const syntax::Syntax& syntax, int line) {
  return std::ranges::any_of(syntax.expressions, [&](const syntax::Expression& element) {
    if (element.kind != syntax::Expression::Kind::index || syntax.line_of(element.sign) != line)
      return false;
    const syntax::Variable* list = element.operands[0]->variable;
    const syntax::Expression& index = *element.operands[1];
    const auto is_a_term = [&](const syntax::Expression& term) {
      return term.variable != nullptr && syntax::covers(index.tokens, term.tokens);
    };
    return list != nullptr && list->depth == 1 && is_one_of(syntax.sign_of(index), "+ -") &&
           std::ranges::count_if(syntax.expressions, is_a_term) >= 2;
  });
}

// The blocks that ran say little of where a loop begins and ends. This is the innermost around
// them.
std::optional<std::pair<int, int>> lines_of_loop_around(const syntax::Syntax& syntax, int first,
                                                        int last) {
  std::optional<std::pair<int, int>> lines;
  for (const syntax::Statement& loop : syntax.statements) {
    if (loop.kind != syntax::Statement::Kind::loop) continue;
    const std::pair own(syntax.line_of(loop.tokens.begin), syntax.line_of(loop.tokens.end - 1));
    if (own.first <= first && last <= own.second) lines = own;
  }
  return lines;
}

int recursion_depth(const Stop& stop, const LinesByAddress& lines, const Workbench& bench) {
  const std::vector<Symbol> functions = functions_in_library(bench);
  std::map<const Symbol*, int> calls;
  int deepest = 0;
  for (const Address frame : stop.stack) {
    if (lines.contains(frame))
      deepest = std::max(deepest, ++calls[function_at(functions, frame - 1)]);
  }
  return deepest;
}

std::vector<SourceLine> own_lines(const std::vector<Address>& addresses,
                                  const LinesByAddress& lines) {
  std::vector<SourceLine> own;
  for (const Address address : addresses) {
    if (lines.contains(address)) own.push_back(lines.at(address));
  }
  return own;
}

std::string occasion_of(const Stop& stop, const Reproduction& call, const EntryPoint& entry) {
  if (stop.while_loading)
    return "Before the first call, while a global variable is being initialised";
  if (call.function == "main") return "In the run of main()";
  if (!call.board().empty()) return "For the board below";
  if (entry.sizing) return fmt::format("For n = {}", call.size().value());
  return "In " + shortened(describe(call, entry), 600);
}

std::optional<std::pair<Verdict, std::string>> limit_reached(const Stop& stop) {
  const Budget& budget = stop.budget;
  const bool asked_too_much =
      (stop.cause == StopCause::bad_access &&
       (contains(stop.detail, "allocation-size") || contains(stop.detail, "out-of-memory") ||
        contains(stop.detail, "calloc-overflow"))) ||
      (stop.cause == StopCause::uncaught_exception && stop.detail.starts_with("std::bad_alloc"));
  if (stop.is_foreseen) {
    const bool prints = stop.cause == StopCause::out_of_output;
    return {
        {prints ? Verdict::output_limit : Verdict::memory_limit,
         fmt::format("the code {} without end: it is still at it after {:.2g} s of processor time",
                     prints ? "prints" : "allocates", budget.cpu_seconds)}};
  }
  if (stop.cause == StopCause::out_of_memory || asked_too_much) {
    return {{Verdict::memory_limit,
             fmt::format("the code allocates without end, or far too much: the limit is {} MB",
                         budget.memory_bytes >> 20)}};
  }
  if (stop.cause == StopCause::out_of_output) {
    return {{Verdict::output_limit,
             fmt::format("the code prints without end, or far too much: the limit is {} MB",
                         budget.output_bytes >> 20)}};
  }
  if (stop.cause == StopCause::out_of_time) {
    return {
        {Verdict::timeout, fmt::format("the code is still running after {:.2g} s of processor time",
                                       budget.cpu_seconds)}};
  }
  if (stop.cause == StopCause::asleep) {
    return {{Verdict::timeout, fmt::format("the code is still sleeping or waiting after {:.2g} s",
                                           budget.cpu_seconds)}};
  }
  return std::nullopt;
}

void say_where_it_spins(Explanation& explanation, const Source& source,
                        std::vector<SourceLine> loop) {
  constexpr int kMostLinesShown = 12;
  const std::size_t file = loop[0].file;
  std::erase_if(loop, [&](const SourceLine& at) { return at.file != file; });
  const auto [earliest, latest] = std::ranges::minmax(loop, {}, &SourceLine::line);
  const std::pair seen(earliest.line, latest.line);
  const auto [first, last] =
      file == 0
          ? lines_of_loop_around(syntax::Syntax(source), seen.first, seen.second).value_or(seen)
          : seen;
  const SourceLine start{file, first};
  const std::string place = name_of(source, start);
  explanation.failure.message +=
      last == first ? fmt::format(" It was stuck at {}.", place)
                    : fmt::format(" It was spinning in the loop from {} to line {}.", place, last);
  explanation.failure.line = start.in_submitted_file();
  explanation.failure.detail = excerpt(source, start, std::min(last - first + 1, kMostLinesShown));
}

// Turns the frames of a report, "(.../solution.so+0x1234)", into the learner's lines.
std::string with_lines(const std::string& raw, const Workbench& bench, const Source& source) {
  const std::string library = bench.library().string() + "+0x";
  const auto frame_in = [&](const std::string& line) -> Address {
    const std::size_t at = line.find(library);
    return at == std::string::npos ? 0 : std::strtoll(&line[at + library.size()], nullptr, 16) + 1;
  };
  const std::vector<std::string> report = split(raw, '\n');
  std::vector<Address> frames(report.size());
  std::transform(report.begin(), report.end(), frames.begin(), frame_in);
  const LinesByAddress lines = raw.empty() ? LinesByAddress{} : lines_at(bench, source, frames);
  std::string text;
  for (std::size_t i = 0; i < report.size(); ++i) {
    text += report[i] +
            (lines.contains(frames[i]) ? " " + name_of(source, lines.at(frames[i])) : "") + '\n';
  }
  return with_original_names(source, replace_all(text, bench.folder.string() + '/', ""));
}

}  // namespace

bool uses_masks(const Source& source) {
  bool takes_lowest_bit = false;
  for (const char* name :
       {"__builtin_ctz", "__builtin_ctzll", "__builtin_ffs", "countr_zero", "__lg", "log2"}) {
    takes_lowest_bit |= source.mentions(name);
  }
  for (std::size_t i = 1; i < source.code.size(); ++i) {
    takes_lowest_bit |= source.code[i - 1].token.text == "&" && source.code[i].token.text == "-";
  }
  return takes_lowest_bit && source.mentions("~");
}

Explanation explain_stop(const Stop& stop, const Reproduction& call, const EntryPoint& entry,
                         const Workbench& bench, const Source& source) {
  Explanation explanation{.failure = {.id = "runs", .status = Status::failed}};
  CheckResult& failure = explanation.failure;
  if (stop.cause == StopCause::undefined_symbol) {
    explanation.verdict = Verdict::compile_error;
    failure.id = "compiles";
    failure.message = stop.detail + " is declared and used, but never defined.";
    return explanation;
  }
  if (!stop.while_loading) failure.n = call.size();
  const std::string occasion = occasion_of(stop, call, entry);
  if (stop.cause == StopCause::huge_answer) {
    explanation.verdict = Verdict::wrong_answer;
    failure.message =
        fmt::format("{}, the answer is far too large to be right ({} MB).", occasion, stop.detail);
    return explanation;
  }

  std::vector<Address> addresses = stop.stack;
  addresses.insert(addresses.end(), stop.spinning.begin(), stop.spinning.end());
  const LinesByAddress lines = lines_at(bench, source, addresses);
  const std::vector<SourceLine> stack = own_lines(stop.stack, lines);
  Circumstances circumstances{failure.n, recursion_depth(stop, lines, bench),
                              !entry.has_its_own_suite() && uses_masks(source)};
  if (const auto limit = limit_reached(stop)) {
    explanation.verdict = limit->first;
    failure.message = fmt::format("{}, {}.", occasion, limit->second);
    std::vector<SourceLine> loop = own_lines(stop.spinning, lines);
    if (loop.empty() && !stack.empty()) loop = {stack[0]};
    if (!loop.empty()) say_where_it_spins(explanation, source, loop);
    if (stop.cause == StopCause::out_of_time && !entry.has_its_own_suite())
      explanation.mistake = explain_timeout(circumstances);
  } else {
    if (!stack.empty()) {
      failure.line = stack[0].in_submitted_file();
      failure.detail = excerpt(source, stack[0]);
      circumstances.indexes_by_diagonal =
          failure.n && failure.line && indexes_by_diagonal(syntax::Syntax(source), *failure.line);
    }
    const Crash crash = explain_crash(stop, circumstances);
    failure.message = fmt::format(
        "{}, {} {}.", occasion, stack.empty() ? "the code" : name_of(source, stack[0]), crash.what);
    explanation.mistake = crash.mistake;
  }
  if (!call.board().empty() && !stop.while_loading)
    failure.detail += '\n' + nqueens::picture(call.board());
  explanation.raw = with_lines(stop.raw, bench, source);
  return explanation;
}

}  // namespace kata
