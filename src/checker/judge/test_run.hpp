// Runs the shared suites and properties, and collects their results instead of printing them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "nqueens/faults.hpp"
#include "suites/graded.hpp"

namespace kata {

struct TestOutcome {
  std::string id;  // The test's name in kebab case.
  bool passed = false;
  nqueens::Finding fault;  // Neither passed nor this: the test could not be decided.
  std::string skip_reason;
};

using Probe = std::function<nqueens::Finding()>;

// Comes before all else: RapidCheck reads its settings once.
void seed_the_properties(std::uint64_t seed);

// All that the suites are told. They keep it in globals, which only run_tests() sets.
struct TestPlan {
  SolutionUnderTest solution;
  int largest_size = nqueens::kLargestRequiredSize;
  std::function<void()> restart_solution;
  std::function<nqueens::Finding(const std::string& id, const Probe& probe)> run_advisory;
  std::function<bool()> has_leaked;
  std::function<void()> on_fault;
  std::function<void(const TestOutcome&)> after_test;
};

// Once per process.
void run_tests(const TestPlan& plan);

// For an entry point without sizes, whose suite keeps no answers. As often as is wanted.
bool passes_test(const std::string& id, const SolutionUnderTest& solution);

}  // namespace kata
