#include "judge/sweep.hpp"

#include <fmt/format.h>

namespace kata {
namespace {

using nqueens::Answer;
using nqueens::Task;

constexpr std::int64_t kMostBoardsWorthGoingOn = 500;

Sweep sweep_once(Session& session, bool in_fresh_processes, const SweepObserver& observer = {}) {
  const Sizing& sizing = session.entry().sizing.value();
  const Task task = sizing.task;
  Sweep result;
  for (int n = 1; n <= nqueens::kLargestRequiredSize; ++n) {
    if (in_fresh_processes) session.restart();
    try {
      const Reproduction call = call_for_size(session.entry(), n);
      result.answers.push_back(sizing.answer_in(session.call(call.function, call.arguments)));
    } catch (Mishap& mishap) {
      if (!result.first_wrong) result.first_fault = mishap.call;
      result.mishap = std::move(mishap);
      break;
    }
    if (!result.first_wrong && nqueens::find_any_fault(task, n, result.answers.back())) {
      result.first_wrong = n;
      result.first_fault = session.latest_call();
      session.limit_steps(kStepsAfterAFault);
    }
    if (observer && !result.first_wrong) observer(result);
    if (result.first_wrong && std::ssize(result.answers.back().boards) > kMostBoardsWorthGoingOn)
      break;
  }
  session.limit_steps(LLONG_MAX);
  return result;
}

}  // namespace

Sweep sweep(Session& session, const SweepObserver& observer) {
  Sweep first = sweep_once(session, false, observer);
  if (!first.first_wrong || first.first_wrong == 1) return first;

  const Sizing& sizing = session.entry().sizing.value();
  const Task task = sizing.task;
  const int n = *first.first_wrong;
  const auto fresh = session.answer_when_fresh(first.first_fault);
  if (!fresh || nqueens::find_any_fault(task, n, sizing.answer_in(*fresh))) return first;

  const Answer& spoilt = first.answers[n - 1];
  Sweep second = sweep_once(session, true);
  second.first_fault = first.first_fault;
  second.stale = {
      .id = "repeat-calls",
      .status = Status::failed,
      .message = fmt::format(
          "For n = {}, the answer is right on a first call, but wrong after {} (solutions "
          "returned: {}).",
          n, n == 2 ? "a call with n = 1" : fmt::format("calls with n = 1 to {}", n - 1),
          spoilt.count),
      .detail = nqueens::find_any_fault(task, n, spoilt).value().picture,
      .n = n};
  return second;
}

}  // namespace kata
