#include <fmt/format.h>

#include "compile/program.hpp"
#include "files/errors.hpp"
#include "help/commands.hpp"
#include "practice/advice.hpp"
#include "report/text.hpp"
#include "request/client.hpp"
#include "system/foreground.hpp"
#include "system/locations.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int kLargestDebuggedSize = 31;

constexpr const char* kGdbCrib =
    R"(  next, step   run a line, over or into calls   print NAME    show a value\n)"
    R"(  continue     run on, to the crash if any      info locals   show them all\n)"
    R"(  break LINE   stop at that line                bt            list the calls\n)"
    R"(  quit         leave\n\n)";

std::string name_of_call(const Program& program, const Reproduction& calls) {
  const std::string call = describe(calls, *program.entry);
  if (program.form.kind == Form::Kind::signature) return call;
  if (program.form.kind == Form::Kind::program)
    return fmt::format("main(), which is given n = {}", calls.size().value());
  return program.form.function + call.substr(calls.function.size());
}

std::vector<std::string> gdb_command(const Program& program, const Reproduction& calls) {
  const std::vector<std::string> script{
      "set confirm off",
      "set filename-display basename",
      "set breakpoint pending on",
      "set print thread-events off",
      "skip -rfunction ^(std|__gnu_cxx)::",  // `step` stays out of the library.
      "source " + (data_dir() / KATA_MODULE_DIR / "learners_frames.py").string(),
      "tbreak kata_last_call",
      "run",
      "tbreak " + (program.form.function.empty() ? calls.function : program.form.function),
      "continue",
      "python leave_opening_line()",
      "echo \\nStopped at the start of " + replace_all(name_of_call(program, calls), "\"", "\\\"") +
          ".\\n" + kGdbCrib,
      "frame",
  };
  std::vector<std::string> command{"gdb", "--quiet"};
  for (const std::string& line : script) command.insert(command.end(), {"-ex", line});
  command.insert(command.end(), {"--args", program.executable});
  for (const std::string& argument : arguments_for(calls, program)) command.push_back(argument);
  return command;
}

void debug(const Target& target, const Form& form, const Reproduction& calls) {
  const ScratchDir folder;
  const Program program =
      build_program(target.kata, target.file, Purpose::debugging, folder.path(), form);
  run_in_foreground(gdb_command(program, calls));
}

int run_debug(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Target target = chosen_target(workspace, arguments);
  const auto n = arguments.number("-n", -1, kLargestDebuggedSize);
  if (!find_program("gdb")) throw UsageError("gdb is not installed; install the package gdb");
  if (target.is_stub()) {
    throw UsageError(fmt::format("there is no code to debug yet; begin with: {} start {}",
                                 command_name(), target.kata.name));
  }
  if (n && !target.kata.entry->sizing) {
    throw UsageError(target.kata.name + " takes no n; without -n, the call that fails is debugged");
  }
  const Report report = check({.kata = target.kata, .file = target.file});
  if (target.is_own_solution) record_check(workspace, report);
  if (n && report.verdict != Verdict::compile_error) {
    debug(target, report.form, call_for_size(*target.kata.entry, static_cast<int>(*n)));
    return kPassed;
  }
  if (report.reproduction) {
    show(paragraph(diagnosis_of(report)) + "\n");
    debug(target, report.form, *report.reproduction);
    return kPassed;
  }
  show(to_text(report, Terminal::standard_output()));
  const bool runs = report.verdict == Verdict::passed || report.verdict == Verdict::wrong_technique;
  if (report.verdict == Verdict::wrong_answer && target.kata.entry->takes_a_solver())
    show("\nNo call goes wrong, so there is none to stop in: a property is missing.\n");
  if (runs) show("\nNo call gives a wrong answer, so there is none to stop in.\n");
  if ((runs || report.verdict == Verdict::unreadable) && target.kata.entry->sizing) {
    show_next({{"debug " + target.as_typed() + " -n 4", "step through one call anyway"}});
  }
  return exit_status_of(report.verdict);
}

}  // namespace

Command debug_command() {
  return {.name = "debug",
          .summary = "Open gdb on the failing call, stopped in your code",
          .parameters = {kata_parameter(),
                         {"FILE", "The C++ file (default: the kata's solution.cpp)"},
                         {"-n", "Debug this size instead of the one that fails", "N"}},
          .examples = {"debug", "debug scan my_file.cpp -n 4"},
          .run = run_debug};
}

}  // namespace kata
