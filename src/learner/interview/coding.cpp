#include "interview/coding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/course.hpp"
#include "files/errors.hpp"
#include "interview/interviewer.hpp"
#include "practice/statement.hpp"
#include "report/text.hpp"
#include "request/client.hpp"
#include "run/input.hpp"
#include "run/view.hpp"
#include "system/foreground.hpp"
#include "system/keyboard.hpp"
#include "system/locations.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr Seconds kSavingInterval{5};
constexpr double kWarningSeconds = 5 * 60;

constexpr std::string_view kInterviewCommands =
    "  check  run the tests (each one counts)   edit     open the file in $EDITOR\n"
    "  run    see your answer for the example, or for an input after it (not counted)\n"
    "  done   hand the file in                  problem  read the problem again\n"
    "  pause  stop the clock and leave          Enter    see the time\n";

// Adds the time that passes to the round, even when Ctrl-C unwinds the stack.
class Stopwatch {
 public:
  explicit Stopwatch(Sitting& sitting) : sitting_(sitting) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() { count(); }

  void count() {
    const auto now = std::chrono::steady_clock::now();
    sitting_.round().seconds += Seconds(now - counted_to_).count();
    counted_to_ = now;
  }

 private:
  Sitting& sitting_;
  std::chrono::steady_clock::time_point counted_to_ = std::chrono::steady_clock::now();
};

void show_problem(const Sitting& sitting) {
  show("\n" + paragraph(problem_statement(sitting.kata(), sitting.is_first_round())) + "\n" +
       printable("Your file: " + shown_path(sitting.file())) + "\n\n");
  show(kInterviewCommands);
}

// The line that was typed; "done" when time runs out, and "pause" at the end of input.
std::string next_command(Sitting& sitting) {
  const Terminal terminal = Terminal::standard_output();
  const auto prompt = [&] {
    const std::string left = minutes_and_seconds(sitting.seconds_left());
    show("\n" + terminal.paint(Colour::bold, "[" + left + " left] >") + " ");
  };
  if (sitting.seconds_left() > 0) prompt();
  for (Stopwatch clock(sitting); sitting.seconds_left() > 0; sitting.save()) {
    const double before = sitting.seconds_left();
    if (input_arrives(std::min(kSavingInterval, Seconds(before)))) {
      return read_line().value_or("pause");
    }
    clock.count();
    if (before > kWarningSeconds && sitting.seconds_left() <= kWarningSeconds) {
      show("\a\nFive minutes left.");
      prompt();
    }
  }
  discard_typed_input();
  show("\a\n" + terminal.paint(Colour::yellow, "Time is up.") + " The file is taken as saved.\n");
  return "done";
}

void edit(Sitting& sitting) {
  const std::string editor = environment_variable("VISUAL").value_or(
      environment_variable("EDITOR").value_or(find_program("nano") ? "nano" : "vi"));
  const Stopwatch clock(sitting);
  // By custom the variable is a shell command, which may carry options.
  if (!run_in_foreground({"sh", "-c", editor + " \"$1\"", "sh", sitting.file()})) {
    show(paragraph("The editor failed. Set EDITOR, or open the file in another window."));
  }
}

// The wait for the grader is not on the clock.
Report grade(Sitting& sitting) {
  if (!fs::exists(sitting.file())) write_file(sitting.file(), "");
  Report report = check({.kata = sitting.kata(), .file = shown_path(sitting.file())});
  show("\n" + to_text(without_hints(report), Terminal::standard_output()));
  const std::string diagnosis = diagnosis_of(report);
  if (report.verdict == Verdict::grader_error || diagnosis.empty()) return report;
  const std::string mistake = fmt::format("{}: {}", name_of(report.verdict), diagnosis);
  std::vector<std::string>& mistakes = sitting.round().mistakes;
  if (std::count(mistakes.begin(), mistakes.end(), mistake) == 0) mistakes.push_back(mistake);
  return report;
}

void run_on_input(const Sitting& sitting, const std::string& input) {
  const Kata& kata = sitting.kata();
  try {
    const RunRequest call = call_for(kata, input);
    if (!fs::exists(sitting.file())) write_file(sitting.file(), "");
    Run run = run_within_the_constraints({.kata = kata, .file = shown_path(sitting.file())}, call);
    run.report = without_hints(run.report);
    show("\n" + run_as_text(kata, call, run, Terminal::standard_output()));
  } catch (const UsageError& error) {
    show(paragraph(error.what()));
  }
}

std::optional<Report> take_commands(Sitting& sitting) {
  for (show_problem(sitting);; sitting.save()) {
    const std::string line = next_command(sitting);
    const std::string typed = lower_case(line.substr(0, line.find(' ')));
    const auto is = [&](std::string_view name) {
      return typed == name || typed == name.substr(0, 1);
    };
    if (is("done")) {
      const Report report = grade(sitting);
      // Our fault must not end the learner's round.
      if (report.verdict == Verdict::grader_error)
        throw std::runtime_error("the file could not be graded; the interview is paused");
      return report;
    }
    if (is("pause") || is("quit")) return std::nullopt;
    if (is("check")) {
      if (grade(sitting).verdict != Verdict::grader_error) ++sitting.round().checks;
    } else if (is("run")) {
      run_on_input(sitting, std::string(trim(line.substr(typed.size()))));
    } else if (is("edit")) {
      edit(sitting);
    } else if (typed == "problem") {
      show_problem(sitting);
    } else if (is("hint")) {
      show("There are no hints in an interview.\n");
    } else if (!typed.empty()) {
      show(kInterviewCommands);
    }
  }
}

}  // namespace

std::optional<Report> code_against_the_clock(Sitting& sitting) {
  try {
    std::optional<Report> report = take_commands(sitting);
    sitting.save();
    return report;
  } catch (...) {
    sitting.save();
    throw;
  }
}

}  // namespace kata
