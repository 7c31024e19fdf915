// One submission on a platform: the steps of `kata grade`, for a class of one.

#include "autograder/autograder.hpp"
#include "files/errors.hpp"
#include "grade/checking.hpp"
#include "grade/control.hpp"
#include "kit/compiler.hpp"
#include "outputs/platform_results.hpp"
#include "submissions/folder.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

Student student_in(const Arguments& arguments, const fs::path& scratch) {
  Student student{.id = "student",
                  .files = list_folder(arguments.text("SUBMISSION").value_or(""), {}).files};
  if (const auto metadata = arguments.text("--metadata"); metadata && fs::exists(*metadata)) {
    apply_gradescope_metadata(read_file(*metadata), student);
  }
  Unpacker unpacker(scratch / "unpacked");
  open_archives(student, unpacker);
  return student;
}

// Unconfined, since the control is our own code and an image may be built where jobs do not run.
int run_setup(const Arguments& arguments) {
  const Rubric rubric = load_rubric(arguments.text("--rubric"), std::nullopt, Workspace::open());
  const std::string failure = run_control(rubric.request_for({}));
  if (!failure.empty()) throw std::runtime_error(failure);
  return kPassed;
}

int run_job(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  Rubric rubric = load_rubric(arguments.text("--rubric"), std::nullopt, workspace);
  rubric.by_hand.clear();  // They are given on the platform.
  const fs::path compiler = Compiler::locate(rubric.compiler);
  const Confinement confinement = platform_confinement(compiler);
  const ScratchDir scratch;

  StoringChecker checker({confinement, scratch.path() / "reports", scratch.path()});
  const std::vector<Mark> marks = mark_class(
      {student_in(arguments, scratch.path())}, rubric, {}, workspace,
      [&](const std::vector<Unchecked>& answers) { checker.check_all(answers, rubric); });
  const Mark& mark = marks.front();
  const Checked& checked = checker.checked();
  if (mark.has_grader_error()) {
    throw std::runtime_error(checked.control_failure.empty() ? join(mark.looks, " ")
                                                             : checked.control_failure);
  }
  // On Gradescope, this log is for the instructor alone.
  for (const std::string& look : mark.looks)
    write_all(kStandardError, "Needs a look: " + printable(look) + "\n");
  const auto result =
      arguments.text("PLATFORM") == "gradescope" ? gradescope_result : classroom50_result;
  show(result(mark, confinement.name));
  return kPassed;
}

}  // namespace

Command platform_setup_command() {
  return {.name = "platform-setup",
          .summary = "Get ready to grade, for an autograder's script",
          .parameters = {{"--rubric", "The package's rubric", "FILE", true}},
          .run = run_setup};
}

Command platform_job_command() {
  return {.name = "platform-job",
          .summary = "Grade one submission for an autograder's script",
          .parameters = {{"PLATFORM", "gradescope or classroom50", "", true},
                         {"SUBMISSION", "The folder of the student's files", "", true},
                         {"--rubric", "The package's rubric", "FILE", true},
                         {"--metadata", "Gradescope's submission_metadata.json", "FILE"}},
          .run = run_job};
}

}  // namespace kata
