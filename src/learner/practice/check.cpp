#include <limits>
#include <set>

#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "practice/commands.hpp"
#include "practice/overview.hpp"
#include "report/checks.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "request/client.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::vector<int> sizes_in(const std::string& list, const Kata& kata) {
  std::set<int> sizes;
  for (const std::string& word : split(list, ',')) {
    const Arguments one({{"--sizes", {std::string(trim(word))}}});
    sizes.insert(static_cast<int>(one.number("--sizes", 1, nqueens::kLargestRequiredSize).value()));
  }
  if (!sizes.empty() && !kata.entry->sizing)
    throw UsageError(kata.name + " has no sizes to choose from");
  if (!sizes.empty() && *sizes.rbegin() < 4) throw UsageError("--sizes needs one from 4 to 9");
  return {sizes.begin(), sizes.end()};
}

CheckRequest request_for(const Target& target, const Arguments& arguments) {
  CheckRequest request{.kata = target.kata, .file = target.file};
  request.seed =
      arguments.number("--seed", 0, std::numeric_limits<long long>::max()).value_or(request.seed);
  request.compiler = arguments.text("--compiler").value_or("");
  request.exact_technique = request.own_signature = arguments.has("--strict");
  request.sizes = sizes_in(arguments.text("--sizes").value_or(""), target.kata);
  for (const CheckInfo& check : all_checks()) {
    if (check.advisory && check.scope != CheckInfo::Scope::other_method &&
        arguments.has("--strict"))
      request.required_checks.emplace_back(check.id);
  }
  return request;
}

std::vector<Step> steps_after(const Workspace& workspace, const Target& target,
                              const Report& report) {
  const std::string& name = target.kata.name;
  if (report.verdict == Verdict::passed) {
    if (!target.is_own_solution) return {};
    return {next_step(Course(workspace)), {"solution " + name, "compare with the reference"}};
  }
  if (target.is_stub()) {
    if (!workspace.belongs_to_user) return {next_step(Course(workspace))};
    return {{"start " + name, "makes solution.cpp for you to edit"}};
  }
  std::vector<Step> steps = ways_to_investigate(target, report);
  if (workspace.belongs_to_user && report.verdict != Verdict::grader_error) {
    steps.insert(steps.begin(), {"hint " + name, "one hint at a time"});
  }
  return steps;
}

int run_check(const Arguments& arguments, const CheckHelp& help) {
  const Workspace workspace = Workspace::open();
  const Target target = chosen_target(workspace, arguments);
  if (target.kata.entry->has_its_own_suite()) help.before_another_problem();
  Report report = check(request_for(target, arguments));
  if (target.is_own_solution && !arguments.has("--sizes")) {
    record_check(workspace, report, arguments.has("--strict") || arguments.has("--compiler"));
  }
  if (arguments.has("--json")) {
    show(to_json(report));
  } else {
    // Beside a course's rubric, any other score would be taken for the mark.
    const bool has_a_rubric = fs::exists(workspace.rubric()) && !target.is_stub();
    if (has_a_rubric) report.score.reset();
    show(to_text(report, Terminal::standard_output(),
                 {arguments.has("--verbose"), arguments.has("--raw")}));
    if (target.is_own_solution && report.verdict == Verdict::passed)
      show(times_of(Course(workspace), target.kata));
    if (arguments.has("--raw")) report.raw.clear();  // Shown already, so not offered again.
    std::vector<Step> steps = steps_after(workspace, target, report);
    if (has_a_rubric) {
      steps.push_back(
          {"check " + target.as_typed() + " --rubric " + shell_word(shown_path(workspace.rubric())),
           "your mark"});
    }
    show_next(steps);
  }
  return exit_status_of(report.verdict);
}

}  // namespace

Command check_command(const CheckHelp& help) {
  return {.name = "check",
          .summary = "Grade your solution, or any file",
          .parameters =
              {kata_parameter(),
               {"FILE", "The C++ file (default: the kata's solution.cpp)"},
               {"--reference", "Grade the kata's reference solution"},
               {"--verbose", "Show every check, the evidence for the approach, and the score"},
               {"--json", "Print the report as JSON"},
               {"--seed", "Try other random cases (default: 1)", "N"},
               {"--strict",
                "Require the exact technique, the kata's signature and the advisory checks"},
               {"--sizes", "Only these must be right, as in 8 or 4,6,8 (default: 1 to 9)", "LIST"},
               {"--rubric", "Give the mark that this rubric gives, with its arithmetic", "FILE"},
               {"--raw", "Add the compiler's or the sanitizer's own report"},
               {"--compiler", "Default: $KATA_CXX, else g++, else clang++", "CXX"}},
          .examples = {"check", "check scan my_file.cpp", "check bitmask --reference --json",
                       "check scan --rubric rubric.toml"},
          .run = [help](const Arguments& arguments) {
            return arguments.has("--rubric") ? help.by_rubric(arguments)
                                             : run_check(arguments, help);
          }};
}

}  // namespace kata
