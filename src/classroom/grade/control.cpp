#include "grade/control.hpp"

#include <fmt/format.h>

#include "nqueens/counts.hpp"
#include "system/locations.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// The published counts, beside about as much work as a search. It is compiled, run and measured as
// a solution is, but it would earn a student nothing, so a public autograder can hold it.
std::string control_source(const Kata& count) {
  constexpr int kLargestSize = 12;
  std::string counts;
  for (int n = 0; n <= kLargestSize; ++n)
    counts += fmt::format("{}, ", nqueens::published_solutions(n));
  return fmt::format(R"(#include <vector>
void wander(std::vector<int>& path, int steps) {{
  for (int turn = 0; turn < 3 && steps > 0; ++turn) {{
    path.push_back(turn);
    wander(path, steps - 1);
    path.pop_back();
  }}
}}
long long {}(int n) {{
  std::vector<int> path;
  wander(path, n);
  return n < 0 ? 0 : std::vector<long long>{{{}}}.at(n);
}}
)",
                     count.entry->name, counts);
}

}  // namespace

Kata control_kata() { return load_kata(data_dir() / "katas/05-count"); }

std::string run_control(CheckRequest request) {
  const ScratchDir scratch;
  request.kata = control_kata();
  request.file = scratch.path() / "control.cpp";
  request.required_checks.clear();
  request.sizes.clear();
  request.exact_technique = false;
  request.measures_merit = false;
  request.looks_for_the_line = false;
  write_file(request.file, control_source(request.kata));
  const Report report = check(request);
  // Either verdict takes the right answer to every call.
  if (report.verdict == Verdict::wrong_technique || report.verdict == Verdict::passed) return "";
  const CheckResult* failure = report.first_failure();
  return fmt::format(
      "A file whose answers are known to be right got the verdict {}, so this machine, or the "
      "rubric's limits, cannot be trusted to grade. {}",
      name_of(report.verdict), failure != nullptr ? failure->message : join(report.notes, " "));
}

}  // namespace kata
