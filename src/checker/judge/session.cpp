#include "judge/session.hpp"

#include "intake/forms.hpp"
#include "nqueens/suites.hpp"

namespace kata {
namespace {

void require_a_control_loads(const Workbench& bench, const Budget& budget) {
  try {
    std::string unshown;
    const Solver solver(build_control(bench), budget, unshown);
  } catch (const Stop& stop) {
    throw std::runtime_error("no solution can be loaded here (is TMPDIR mounted noexec?): " +
                             stop.detail);
  }
}

}  // namespace

bool Examinee::is_excused_from(int n) const {
  return !sizes.empty() && n >= 1 && n <= nqueens::kLargestRequiredSize &&
         std::ranges::count(sizes, n) == 0;
}

Values Examinee::arguments_in_its_form(const Values& arguments) const {
  return form.prints() ? typing_for(form, ValueReader(arguments).take<int>()).values() : arguments;
}

Explanation Session::explain(const Mishap& mishap) const {
  return explain_stop(mishap.stop, mishap.call, entry(), examinee_.bench, examinee_.source);
}

bool Session::is_unwritten(const Mishap& mishap) const {
  const bool is_the_stubs =
      mishap.stop.cause == StopCause::uncaught_exception &&
      mishap.stop.detail == "std::logic_error: " + std::string(nqueens::kNotWrittenYet);
  const Form& form = examinee_.form;
  return is_the_stubs ||
         has_empty_body(examinee_.source,
                        form.function.empty() ? mishap.call.function : form.function);
}

Values Session::call(const std::string& function, const Values& arguments) {
  if (examinee_.form.prints()) restart();
  latest_ = {function, sizes_so_far_, arguments};
  if (const auto& sizing = entry().sizing;
      sizing && examinee_.is_excused_from(latest_.size().value()))
    return sizing->result_of(sizing->right_answer(arguments));
  return interpreted(latest_,
                     examinee_.form.prints() ? run_once_for_the_size() : call_in_its_form());
}

Values Session::interpreted(const Reproduction& call, const Values& given) const {
  return interpreter_ ? interpreter_(call.size().value(), given) : given;
}

Values Session::run_once_for_the_size() {
  const int n = latest_.size().value();
  if (!runs_.contains(n)) {
    try {
      runs_.emplace(n, call_in_its_form());
    } catch (const Mishap& mishap) {
      runs_.emplace(n, mishap);
    }
  }
  if (const Mishap* mishap = std::get_if<Mishap>(&runs_.at(n))) throw Mishap(*mishap);
  return std::get<Values>(runs_.at(n));
}

void Session::call_ahead(const Reproduction& call) {
  called_ahead_ = call;
  early_reply_ = std::async(std::launch::async, [this, call, budget = budget()] {
    EarlyReply early;
    try {
      early.reply = Solver(examinee_.bench, budget, early.output)
                        .call(entry().index_of(call.function),
                              examinee_.arguments_in_its_form(call.arguments), budget);
    } catch (const Stop&) {
      early.reply.reset();
    }
    return early;
  });
}

std::optional<Reply> Session::take_early_reply() {
  if (!early_reply_.valid() || latest_.function != called_ahead_.function ||
      latest_.arguments != called_ahead_.arguments)
    return std::nullopt;
  EarlyReply early = early_reply_.get();
  if (early.reply) {
    latest_.earlier.clear();
    printing_ = std::move(early.output);
  }
  return std::move(early.reply);
}

Values Session::note(Reply reply) {
  keep_output();
  if (dearest_.steps == 0) first_ = reply.cost;
  dearest_ = {std::max(dearest_.cpu_seconds, reply.cost.cpu_seconds),
              std::max(dearest_.output_bytes, reply.cost.output_bytes),
              std::max(dearest_.steps, reply.cost.steps)};
  return std::move(reply.values);
}

Values Session::call_in_its_form() {
  if (std::optional<Reply> reply = take_early_reply()) return note(*std::move(reply));
  const auto& [function, arguments] = calls_so_far_.emplace_back(
      entry().index_of(latest_.function), examinee_.arguments_in_its_form(latest_.arguments));
  try {
    if (!solver_)
      solver_ =
          std::make_unique<Solver>(examinee_.bench, budget_after(dearest_, limits_), printing_);
    Reply reply = solver_->call(function, arguments, budget());
    if (entry().sizing) sizes_so_far_.push_back(latest_.size().value());
    return note(std::move(reply));
  } catch (Stop& stop) {
    keep_output();
    if (stop.may_be_the_machines()) require_the_solutions_fault(stop);
    restart();
    throw Mishap{std::move(stop), latest_};
  }
}

void Session::keep_output() {
  constexpr std::size_t kMostCallsKept = 2000;
  if (!printing_.empty() && printed_.size() < kMostCallsKept)
    printed_.emplace_back(latest_, printing_);
  printing_.clear();
}

std::string Session::output() const {
  std::string all;
  const std::size_t most = budget().kept_output_bytes;
  for (const auto& [call, text] : printed_) all += text.substr(0, most - all.size());
  return all;
}

// The first time that it was made is the one that the checks saw.
std::string Session::output_of(const Reproduction& wanted) const {
  for (const auto& [call, text] : printed_) {
    const bool has_the_same_past = wanted.earlier.empty() || wanted.earlier == call.earlier;
    if (call.function == wanted.function && call.arguments == wanted.arguments && has_the_same_past)
      return text;
  }
  return "";
}

void Session::require_the_solutions_fault(const Stop& stop) const {
  constexpr int kRepetitions = 2;
  machine_.require_no_trouble();
  if (stop.cause == StopCause::not_loaded) require_a_control_loads(examinee_.bench, budget());
  for (int i = 0; i < kRepetitions; ++i) {
    if (!happens_again(stop.cause)) {
      throw std::runtime_error(
          "the solution was stopped, but not when it was tried again; the machine may be short of "
          "memory");
    }
  }
  machine_.require_no_trouble();
}

bool Session::happens_again(StopCause cause) const {
  std::size_t answered = 0;
  try {
    std::string unshown;
    Solver solver(examinee_.bench, budget(), unshown);
    for (const auto& [function, arguments] : calls_so_far_) {
      solver.call(function, arguments, budget());
      ++answered;
    }
  } catch (const Stop& stop) {
    return stop.cause == cause && answered + 1 == calls_so_far_.size();
  }
  return false;
}

void Session::restart() {
  solver_.reset();
  calls_so_far_.clear();
  sizes_so_far_.clear();
}

std::optional<Values> Session::answer_when_fresh(const Reproduction& call) const {
  if (examinee_.form.prints()) return std::nullopt;  // Every run of it is fresh already.
  // An endless loop would otherwise be waited for twice.
  Budget brief = budget();
  brief.cpu_seconds =
      std::min(brief.cpu_seconds, 0.1 + 2 * first_.cpu_seconds + 20 * dearest_.cpu_seconds);
  try {
    std::string unshown;
    Solver solver(examinee_.bench, budget(), unshown);
    return interpreted(call,
                       solver.call(entry().index_of(call.function), call.arguments, brief).values);
  } catch (const Stop&) {
    return std::nullopt;
  }
}

std::optional<bool> Session::has_leaked() {
  // The work is LeakSanitizer's and not the solution's, and takes seconds on 64-bit Arm.
  constexpr double kSecondsOfALeakCheck = 30;
  try {
    Budget patient = budget();
    patient.cpu_seconds = kSecondsOfALeakCheck;
    return solver_ && solver_->has_leaked(patient);
  } catch (const Stop&) {
    restart();
    return std::nullopt;
  }
}

Budget Session::budget() const {
  Budget budget = budget_after(dearest_, limits_);
  budget.steps = step_limit_;
  if (const long long n = latest_.size().value_or(0); steps_for_each_square_)
    budget.steps = *steps_for_each_square_ * n * n;
  budget.cpu_seconds = std::min(budget.cpu_seconds, cpu_limit_.value_or(budget.cpu_seconds));
  return budget;
}

}  // namespace kata
