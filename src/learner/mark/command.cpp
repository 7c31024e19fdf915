#include "mark/command.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "rubric/scheme.hpp"
#include "terminal/console.hpp"

namespace kata {

int check_by_rubric(const Arguments& arguments) {
  for (const char* option : {"--strict", "--seed", "--sizes"}) {
    if (arguments.has(option))
      throw UsageError(
          fmt::format("the rubric settles what {} would; leave one of them out", option));
  }
  const Workspace workspace = Workspace::open();
  const Target target = chosen_target(workspace, arguments);
  refuse_during_an_interview(workspace, target);
  const Setting rubric = read_rubric_file(arguments.text("--rubric").value());
  Scheme scheme = scheme_in(rubric, workspace);
  scheme.keep_only({target.kata});

  CheckRequest request = scheme.request_for(scheme.katas.front());
  request.file = target.file;
  request.compiler = arguments.text("--compiler").value_or(request.compiler);
  request.shows_progress = true;
  Report report = check(request);
  scheme.mark(report, scheme.katas.front());
  if (report.slips) report.slips->diff.clear();  // `kata why --fix` shows it, to those who may see.
  if (target.is_own_solution && scheme.sizes.empty()) record_check(workspace, report, true);

  if (rubric.find("late") != nullptr)
    report.notes.emplace_back("This is the mark if it is on time.");
  if (rubric.find("by_hand") != nullptr)
    report.notes.emplace_back(
        "The rubric also has points that a person gives, which are not here.");
  if (arguments.has("--json")) {
    show(to_json(report));
  } else {
    show(to_text(report, Terminal::standard_output(),
                 {arguments.has("--verbose"), arguments.has("--raw")}));
    if (report.verdict != Verdict::passed) show_next(ways_to_investigate(target, report));
  }
  return exit_status_of(report.verdict);
}

}  // namespace kata
