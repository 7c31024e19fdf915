// kata grade

#include <algorithm>
#include <thread>

#include "files/errors.hpp"
#include "grade/checking.hpp"
#include "grade/commands.hpp"
#include "grade/grading.hpp"
#include "grade/output_folder.hpp"
#include "grade/summary.hpp"
#include "kit/compiler.hpp"
#include "terminal/console.hpp"

namespace kata {
namespace {

DownloadRequest download_in(const Arguments& arguments) {
  DownloadRequest request{.input = arguments.text("INPUT").value_or("")};
  if (!fs::exists(request.input)) {
    throw UsageError("there is no folder or archive " + request.input.string());
  }
  for (const char* option : {"--out", "--rubric", "--roster", "--sheet", "--overrides"}) {
    if (const auto path = arguments.text(option)) request.excluded.emplace_back(*path);
  }
  std::error_code absent;
  if (fs::equivalent(request.input, request.excluded.front(), absent)) {
    throw UsageError("--out must not be the folder of submissions itself");
  }
  return request;
}

std::vector<std::string> students_named(const Arguments& arguments,
                                        const std::optional<LastRun>& last_run) {
  std::vector<std::string> ids = arguments.texts("--student");
  if (!ids.empty() && (!last_run || last_run->has_only_scores)) {
    throw UsageError(
        "--student keeps the others' marks from the last run, but --out has none that this release "
        "made; grade the whole class first");
  }
  return ids;
}

}  // namespace

int run_grade(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const int jobs = arguments.number("--jobs", 1, 256)
                       .value_or(std::max(1U, std::thread::hardware_concurrency()));
  const Rubric rubric =
      load_rubric(arguments.text("--rubric"), arguments.text("--kata"), workspace);
  GradingRequest request{.download = download_in(arguments),
                         .rubric = rubric,
                         .lists = read_lists(arguments.text("--roster"), arguments.text("--sheet"),
                                             arguments.text("--column"))};

  const fs::path compiler = Compiler::locate(rubric.compiler);
  const fs::path folder = arguments.text("--out").value_or("");
  const Confinement confinement =
      arguments.has("--no-sandbox")
          ? Confinement{}
          : full_confinement(compiler, {request.download.input, folder, workspace.root});
  const OutputFolder output(folder);
  request.download.scratch = output.scratch() / "unpacked";
  if (arguments.has("--overrides") || fs::exists(output.overrides())) {
    request.overrides = arguments.text("--overrides").value_or(folder / "overrides.toml");
  }
  request.by_hand = output.by_hand();
  request.last_run = output.last_run();
  request.only_students = students_named(arguments, request.last_run);

  StoringChecker checker({confinement, output.store(), output.scratch(), jobs});
  Grading grading = grade_class(
      std::move(request), workspace,
      [&](const std::vector<Unchecked>& answers) { checker.check_all(answers, rubric); });
  Results& results = grading.results;
  const Checked& checked = checker.checked();
  results.confinement = confinement.name;
  if (!checked.control_failure.empty()) results.notices.push_back(checked.control_failure);

  output.write(grading);
  show(summary_of(results, checked, folder));
  const bool failed =
      std::any_of(results.marks.begin(), results.marks.end(), std::mem_fn(&Mark::has_grader_error));
  return failed ? kGraderError : kPassed;
}

}  // namespace kata
