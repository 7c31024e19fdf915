#include "judge/test_run.hpp"

#include <gtest/gtest.h>

#include <iostream>

#include "nqueens/suites.hpp"
#include "nqueens/verdicts.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string in_kebab_case(std::string_view name) {
  std::string id;
  for (const char letter : name) {
    if (std::isupper(letter) != 0 && !id.empty()) id += '-';
    id += static_cast<char>(std::tolower(letter));
  }
  return id;
}

class Collector : public ::testing::EmptyTestEventListener {
 public:
  explicit Collector(const TestPlan& plan) : plan_(plan) {
    nqueens::advisory_rules() = {
        .count = true,
        .isolate = [this](const Probe& probe) { return plan_.run_advisory(outcome_.id, probe); },
        .has_leaked = plan.has_leaked};
    nqueens::observe_faults([this](const nqueens::Fault& fault) {
      outcome_.fault = fault;
      plan_.on_fault();
    });
  }

  void OnTestStart(const ::testing::TestInfo& test) override {
    outcome_ = {.id = in_kebab_case(test.name())};
  }

  void OnTestPartResult(const ::testing::TestPartResult& part) override {
    if (part.skipped()) outcome_.skip_reason = part.message();
  }

  void OnTestEnd(const ::testing::TestInfo& test) override {
    outcome_.passed = test.result()->Passed();
    plan_.after_test(outcome_);
  }

 private:
  const TestPlan& plan_;
  TestOutcome outcome_;
};

}  // namespace

void seed_the_properties(std::uint64_t seed) {
  nqueens::use_default_seed(seed);
  std::cerr.setstate(std::ios::failbit);  // RapidCheck writes its seed there, and more at exit.
}

void run_tests(const TestPlan& plan) {
  solution_under_test() = plan.solution;
  nqueens::largest_size() = plan.largest_size;
  nqueens::restart_subject() = plan.restart_solution;
  ::testing::InitGoogleTest();
  auto& listeners = ::testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  Collector collector(plan);
  listeners.Append(&collector);
  nqueens::select_suites();
  [[maybe_unused]] const int told_through_the_plan = RUN_ALL_TESTS();
  listeners.Release(&collector);
}

// GoogleTest advises against a second run for the sake of death tests, of which there are none.
bool passes_test(const std::string& id, const SolutionUnderTest& solution) {
  std::string name;
  for (const std::string& word : split(id, '-'))
    name += static_cast<char>(std::toupper(word[0])) + word.substr(1);
  ::testing::GTEST_FLAG(filter) = "*." + name;
  bool passes = true;
  run_tests({.solution = solution,
             .restart_solution = [] {},
             .run_advisory = [](const std::string& /*id*/, const Probe& probe) { return probe(); },
             .has_leaked = [] { return false; },
             .on_fault = [] {},
             .after_test = [&](const TestOutcome& outcome) { passes &= outcome.passed; }});
  return passes;
}

}  // namespace kata
