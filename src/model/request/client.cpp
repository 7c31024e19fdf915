#include "request/client.hpp"

#include <fmt/format.h>

#include "report/json.hpp"
#include "request/request.hpp"
#include "system/locations.hpp"

namespace kata {
namespace {

// The judge limits everything that it starts, so this only guards against a fault of its own.
constexpr Seconds kJudgeWallLimit{3600};

std::string output_of(const Finished& judge) {
  if (judge.timed_out) throw std::runtime_error("the judge did not finish");
  if (judge.exit.signal != 0)
    throw std::runtime_error(fmt::format("the judge died of signal {}", judge.exit.signal));
  if (!judge.succeeded()) throw std::runtime_error("the judge ended early");
  return judge.out;
}

fs::path judge_for(const Kata& kata) {
  return helper_program(kata.entry->has_its_own_suite() ? "kata-judge-more" : "kata-judge");
}

}  // namespace

bool is_fix_withheld() { return fs::exists(data_dir() / kFixWithheldFile); }

bool is_worth_a_search(const Kata& kata, const Report& report) {
  return report.may_have_a_faulty_line() &&
         (!kata.entry->takes_a_solver() || report.verdict == Verdict::compile_error);
}

ProcessSpec judge_process(const CheckRequest& request) {
  ProcessSpec spec{
      .arguments = to_arguments(request), .ends_gracefully = true, .shares_standard_error = true};
  spec.arguments.insert(spec.arguments.begin(), request.looks_for_the_line
                                                    ? helper_program("kata-repair")
                                                    : judge_for(request.kata));
  return spec;
}

Report report_of(const CheckRequest& request, const Finished& judge) {
  try {
    return report_from_json(output_of(judge));
  } catch (const std::exception& error) {
    return grader_error(request, error.what());
  }
}

Run run_once(const CheckRequest& request, const RunRequest& call) {
  try {
    ProcessSpec spec = judge_process(request);
    for (const std::string& word : to_arguments(call)) spec.arguments.push_back(word);
    return run_from_json(output_of(run_to_end(spec, kJudgeWallLimit)));
  } catch (const std::exception& error) {
    return {grader_error(request, error.what())};
  }
}

Report check(const CheckRequest& request) {
  try {
    return report_of(request, run_to_end(judge_process(request), kJudgeWallLimit));
  } catch (const std::exception& error) {
    return grader_error(request, error.what());
  }
}

}  // namespace kata
