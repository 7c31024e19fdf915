#include "why/command.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "replay/subject.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "request/client.hpp"
#include "system/locations.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// A wrong move shows that the fault has had its effect, and not where it is. So it is no suspect.
void add_first_wrong_move(const Target& target, Report& report) {
  constexpr int kLargestQuickReplay = 5;
  const std::optional<int> n = size_to_replay(target.kata, report);
  if (report.verdict != Verdict::wrong_answer || !n || *n > kLargestQuickReplay ||
      !find_program("gdb"))
    return;
  try {
    const replay::Replay replay = replay::replay_file(target.kata, target.file, {});
    if (!replay.wrong_step) return;
    report.notes.push_back(fmt::format(
        "In a replay at n = {}, the first wrong move is made at line {}; its cause may lie "
        "earlier. {}",
        replay.n, replay.steps[replay.wrong_step->index].line, replay.wrong_step->explanation));
  } catch (const std::exception& error) {
    report.notes.push_back(fmt::format("It could not be replayed: {}", error.what()));
  }
}

std::string coloured_diff(const std::string& diff, const Terminal& terminal) {
  std::string text;
  for (const std::string& line : split(printable(diff), '\n')) {
    const Colour colour = line.starts_with('+')   ? Colour::green
                          : line.starts_with('-') ? Colour::red
                                                  : Colour::dim;
    text += "  " + terminal.paint(colour, line) + '\n';
  }
  return text;
}

std::string without_a_line(const Kata& kata, const Report& report) {
  if (report.verdict == Verdict::passed) return "It passes, so there is no faulty line to find.";
  if (report.verdict == Verdict::wrong_technique)
    return "No line is at fault: it is the approach that the kata does not accept.";
  if (!report.may_have_a_faulty_line()) return "";
  if (!is_worth_a_search(kata, report))
    return "No edits are tried in properties: the report names the one that is false or missing.";
  return "No small edit was found that makes it pass, and nothing else points at one line. The "
         "fault may lie in "
         "the plan rather than in a slip, or there may be several.";
}

std::vector<Step> steps_after_why(const Target& target, const Report& report, bool shows_fix) {
  if (report.verdict == Verdict::passed) return {};
  std::vector<Step> steps = ways_to_investigate(target, report);
  std::erase_if(steps, [](const Step& step) { return step.command.starts_with("why "); });
  if (report.fix && !shows_fix)
    steps.insert(steps.begin(), {"why " + target.as_typed() + " --fix", "show the change"});
  return steps;
}

int run_why(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Target target = chosen_target(workspace, arguments);
  const bool wants_fix = arguments.has("--fix");
  if (wants_fix && is_fix_withheld()) throw UsageError("--fix is withheld from this handout");
  refuse_during_an_interview(workspace, target);
  Report report = check({.kata = target.kata,
                         .file = target.file,
                         .looks_for_the_line = true,
                         .shows_progress = true});
  if (target.is_own_solution) {
    record_check(workspace, report);
    record_lead(workspace, report, report.fix && wants_fix ? Lead::kFixShown : Lead::kLineShown);
  }
  if (!report.suspect) add_first_wrong_move(target, report);
  if (arguments.has("--json")) {
    show(to_json(report));
    return exit_status_of(report.verdict);
  }
  const Terminal terminal = Terminal::standard_output();
  show(to_text(report, terminal));
  if (const std::string remark = without_a_line(target.kata, report);
      !report.suspect && !remark.empty())
    show('\n' + paragraph(remark));
  if (wants_fix && report.fix) {
    show('\n' +
         paragraph("With this change it passes the whole check. Your file is as you left it.") +
         '\n' + coloured_diff(report.fix->diff, terminal));
  } else if (wants_fix && report.suspect) {
    show(
        '\n' +
        paragraph("There is no fix to show: no small edit was found that passes the whole check."));
  }
  show_next(steps_after_why(target, report, wants_fix));
  return exit_status_of(report.verdict);
}

}  // namespace

Command why_command() {
  return {.name = "why",
          .summary = "Find the line at which your solution goes wrong",
          .parameters = {kata_parameter(),
                         {"FILE", "The C++ file (default: the kata's solution.cpp)"},
                         {"--fix", "Show the change that makes it pass; the file is left as it is"},
                         {"--json", "Print the report as JSON, with `suspect` and `fix`"}},
          .examples = {"why", "why scan my_file.cpp --fix"},
          .run = run_why};
}

}  // namespace kata
