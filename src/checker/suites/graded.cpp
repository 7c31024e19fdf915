#include "suites/graded.hpp"

#include "nqueens/other_problems.hpp"

namespace kata {

SolutionUnderTest& solution_under_test() {
  static SolutionUnderTest solution;
  return solution;
}

std::map<std::string, Problem>& problems() {
  static std::map<std::string, Problem> all;
  return all;
}

const Problem* problem_of(const EntryPoint& entry) {
  return entry.has_its_own_suite() ? &problems().at(entry.name) : nullptr;
}

}  // namespace kata

nqueens::Subject nqueens::subject() {
  const kata::EntryPoint* entry = kata::solution_under_test().entry;
  // The suites ask for their subject once, but a later run of them may have another caller.
  static const kata::Caller kCaller = [](const std::string& function, const kata::Values& given) {
    return kata::solution_under_test().caller(function, given);
  };
  for (const kata::EntryPoint& other : kata::all_entry_points()) {
    if (other.has_its_own_suite()) other_suites()[other.suite] = &other == entry;
  }
  return entry->has_its_own_suite() ? Subject{} : entry->subject(kCaller);
}
