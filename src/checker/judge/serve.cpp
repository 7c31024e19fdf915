#include "judge/serve.hpp"

#include "files/errors.hpp"
#include "judge/judge.hpp"
#include "judge/test_run.hpp"
#include "report/json.hpp"
#include "request/request.hpp"
#include "system/descriptor.hpp"
#include "system/locations.hpp"
#include "system/process.hpp"
#include "system/usage.hpp"

namespace kata {
namespace {

// A verdict must not depend on a GTEST_FILTER or RC_PARAMS that is set for other work.
void forget_test_settings(char** argv) {
  std::vector<std::string> names = names_in_the_environment();
  std::erase_if(names, [](const std::string& name) {
    return !name.starts_with("GTEST_") && !name.starts_with("TEST_") &&
           !name.starts_with("TESTBRIDGE_") && name != "RC_PARAMS" && name != "XML_OUTPUT_FILE";
  });
  if (names.empty()) return;
  for (const std::string& name : names) set_environment_variable(name, std::nullopt);
  become(this_program(), argv);  // GoogleTest has read them already, before main().
  throw_errno("cannot restart the judge");
}

int print_report(const Arguments& arguments, Report (*grade)(const CheckRequest&)) {
  const CheckRequest request = request_from(arguments);
  const std::optional<RunRequest> call = run_request_from(arguments);
  seed_the_properties(request.seed);
  try {
    const ChildKeeper keeper;
    write_all(kStandardOutput,
              call ? to_json(judge_one_call(request, *call)) : to_json(grade(request)));
  } catch (const std::exception& error) {
    const Report report = grader_error(request, error.what());
    write_all(kStandardOutput, call ? to_json(Run{report}) : to_json(report));
  }
  return kPassed;
}

}  // namespace

int serve(int argc, char** argv, Report (*grade)(const CheckRequest&)) {
  Command check = judge_command();
  check.run = [argv, grade](const Arguments& arguments) {
    forget_test_settings(argv);
    return print_report(arguments, grade);
  };
  return run_command_line({check}, argc, argv);
}

}  // namespace kata
