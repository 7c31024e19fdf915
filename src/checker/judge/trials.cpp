#include "judge/trials.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace kata {
namespace {

// A wrong answer that a constant would give too, such as false or no items, is told apart.
bool is_nothing(const Values& answer) {
  return answer == values_of(false) || answer == values_of(std::vector<int>{});
}

std::optional<CheckResult> as_stale(const Session& session, const Problem& problem,
                                    const Reproduction& call, const nqueens::Fault& fault) {
  if (call.before.empty()) return std::nullopt;
  const std::optional<Values> fresh = session.answer_when_fresh(call);
  if (!fresh || problem.fault_in(call.arguments, *fresh)) return std::nullopt;
  return CheckResult{
      .id = "repeat-calls",
      .status = Status::failed,
      .message = fmt::format("It is right on a first call, but not after {}. {}",
                             counted(std::ssize(call.before), "other call"), fault.message),
      .detail = fault.picture};
}

}  // namespace

Sweep sweep(Session& session, const Problem& problem) {
  std::vector<Values> inputs = problem.trials();
  const std::vector<Values> examples = problem.examples();
  inputs.insert(inputs.end(), examples.begin(), examples.end());
  Sweep result;
  Reproduction call{session.entry().telltale()};
  for (const Values& input : inputs) {
    call.arguments = input;
    nqueens::Finding fault;
    try {
      const Values answer = session.call(call.function, input);
      fault = problem.fault_in(input, answer);
      result.calls.emplace_back(input, answer);
    } catch (Mishap& mishap) {
      fault = {.message = session.explain(mishap).failure.message};
      result.mishap = std::move(mishap);
    }
    if (fault) {
      result.stale = as_stale(session, problem, call, *fault);
      result.first_fault = call;
      if (result.stale) return {.stale = result.stale, .first_fault = call};
      result.first_fault.before.clear();
      if (!result.mishap) result.wrong_answer = fault;
      break;
    }
    call.before.push_back(input);
  }
  return result;
}

std::optional<TrialsMerit> survey_trials(Session& session, const Problem& problem, bool is_stale) {
  constexpr int kMostLimitsWaitedFor = 2;
  struct Tally {
    double right = 0;
    double count = 0;
    double rate() const { return count > 0 ? right / count : 1; }
  };
  Tally something;
  Tally nothing;
  int limits_met = 0;
  session.restart();
  session.limit_steps(std::max(kStepsAfterAFault / 10, session.dearest_call().steps));
  for (const Values& input : problem.trials()) {
    Tally& tally = is_nothing(problem.right_answer(input)) ? nothing : something;
    ++tally.count;
    if (is_stale) session.restart();
    try {
      if (limits_met < kMostLimitsWaitedFor &&
          !problem.fault_in(input, session.call(session.entry().telltale(), input)))
        ++tally.right;
    } catch (const Mishap& mishap) {
      if (mishap.stop.is_a_limit() && mishap.stop.cause != StopCause::out_of_steps) ++limits_met;
    }
  }
  session.limit_steps(LLONG_MAX);
  if (something.count == 0) return std::nullopt;
  return TrialsMerit{static_cast<int>(something.right + nothing.right),
                     static_cast<int>(something.count + nothing.count),
                     std::max(0.0, something.rate() + nothing.rate() - 1), is_stale};
}

}  // namespace kata
