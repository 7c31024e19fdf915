#include "judge/session.hpp"

#include "diagnosis/stops.hpp"
#include "intake/entry_point.hpp"
#include "nqueens/suites.hpp"

namespace kata {

bool Mishap::is_unwritten() const {
  return stop.cause == "exception" &&
         stop.detail == "std::logic_error: " + std::string(nqueens::kNotWrittenYet);
}

wire::Values Session::call(const std::string& function, const wire::Values& arguments) {
  const bool is_first = latest_.function.empty();
  latest_ = {function, sizes_so_far_, arguments.numbers,
             arguments.boards.empty() ? nqueens::Board{} : arguments.boards[0]};
  try {
    if (!solver_)
      solver_ = std::make_unique<Solver>(bench_, budget_after(dearest_, limits_), output_);
    Reply reply = solver_->call(index_of_function(function), arguments, budget());
    if (const auto n = size_of(latest_)) sizes_so_far_.push_back(*n);
    if (is_first) first_ = reply.cost;
    dearest_ = {std::max(dearest_.cpu_seconds, reply.cost.cpu_seconds),
                std::max(dearest_.output_bytes, reply.cost.output_bytes),
                std::max(dearest_.steps, reply.cost.steps)};
    return std::move(reply.values);
  } catch (Stop& stop) {
    restart();
    throw Mishap{std::move(stop), latest_};
  }
}

void Session::restart() {
  solver_.reset();
  sizes_so_far_.clear();
}

std::optional<wire::Values> Session::answer_when_fresh(const Reproduction& call) const {
  // An endless loop would otherwise be waited for twice.
  Budget brief = budget();
  brief.cpu_seconds =
      std::min(brief.cpu_seconds, 0.1 + 2 * first_.cpu_seconds + 20 * dearest_.cpu_seconds);
  try {
    std::string unshown;
    return Solver(bench_, budget(), unshown)
        .call(index_of_function(call.function), {call.numbers, {call.board}}, brief)
        .values;
  } catch (const Stop&) {
    return std::nullopt;
  }
}

std::optional<bool> Session::has_leaked() {
  try {
    return solver_ && solver_->has_leaked(budget());
  } catch (const Stop&) {
    restart();
    return std::nullopt;
  }
}

Budget Session::budget() const {
  Budget budget = budget_after(dearest_, limits_);
  budget.steps = step_limit_;
  budget.cpu_seconds = std::min(budget.cpu_seconds, cpu_limit_.value_or(budget.cpu_seconds));
  return budget;
}

}  // namespace kata
