// One submission on a platform: the steps of `kata grade`, for a class of one.
#include <fmt/format.h>
#include <unistd.h>

#include "autograder/autograder.hpp"
#include "compile/compiler.hpp"
#include "grade/checking.hpp"
#include "results/platform_results.hpp"
#include "submissions/folder.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace kata {
namespace {

Student student_in(const Arguments& arguments, const fs::path& scratch) {
  Student student{.id = "student",
                  .files = list_folder(arguments.text("SUBMISSION").value_or(""), {}).files};
  if (const auto metadata = arguments.text("--metadata"); metadata && fs::exists(*metadata)) {
    const std::optional<Moment> submitted = gradescope_submission_time(read_file(*metadata));
    for (File& file : student.files) file.submitted = submitted;
  }
  Unpacker unpacker(scratch / "unpacked");
  open_archives(student, unpacker);
  return student;
}

int run_job(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Rubric rubric = load_rubric(arguments.text("--rubric"), std::nullopt, workspace);
  const fs::path compiler = Compiler::locate(rubric.compiler);
  const Confinement confinement = platform_confinement(compiler);
  const ScratchDir scratch;

  std::vector<Mark> marks =
      choose_answers({student_in(arguments, scratch.path())}, rubric, {}, workspace);
  const Checked checked = check_answers(
      marks, rubric, {compiler, confinement, scratch.path() / "reports", scratch.path()});
  Mark& mark = marks.front();
  award(mark, rubric);
  if (mark.has_grader_error()) {
    throw std::runtime_error(checked.control_failure.empty() ? join(mark.looks, " ")
                                                             : checked.control_failure);
  }
  // On Gradescope, this log is for the instructor alone.
  for (const std::string& look : mark.looks)
    write_all(STDERR_FILENO, "Needs a look: " + printable(look) + "\n");
  const auto result =
      arguments.text("PLATFORM") == "gradescope" ? gradescope_result : classroom50_result;
  if (!write_all(STDOUT_FILENO, result(mark, confinement.name)))
    throw_errno("cannot write the result");
  return kPassed;
}

}  // namespace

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
