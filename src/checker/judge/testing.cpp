#include "judge/testing.hpp"

#include <fmt/format.h>

#include "diagnosis/variables.hpp"
#include "judge/proxy.hpp"
#include "judge/test_run.hpp"
#include "nqueens/oracle.hpp"
#include "report/checks.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Scope = CheckInfo::Scope;

bool is_about_state(const std::string& id) { return check_named(id).scope == Scope::state; }
bool needs_every_size(const std::string& id) { return check_named(id).scope == Scope::every_size; }

[[noreturn]] void leave_undecided(std::string_view reason = kFixTheFirstFailure) {
  throw nqueens::Undecided(std::string(reason));
}

class Testing {
 public:
  Testing(const CheckRequest& request, Session& session, const Sweep& sweep)
      : request_(request), session_(session), sweep_(sweep), proxy_(session, sweep) {}

  std::optional<Findings> run() {
    note_sweep();
    begin_size_ten();
    run_tests({.solution = {&session_.entry(), std::bind_front(&Proxy::answer, &proxy_)},
               .largest_size =
                   sweep_.is_cut_short() ? sweep_.sizes_answered() : nqueens::kLargestRequiredSize,
               .restart_solution = [this] { session_.restart(); },
               .run_advisory = std::bind_front(&Testing::run_advisory, this),
               .has_leaked = [this] { return proxy_.has_leaked(); },
               .on_fault = [this] { call_at_fault_ = proxy_.latest_call(); },
               .after_test = std::bind_front(&Testing::note_outcome, this)});
    proxy_.rethrow_own_error();
    if (const auto mishap = proxy_.take_mishap()) note_mishap(*mishap, "runs");
    // The tests draw other inputs than the sweep, and must not pass what that has failed.
    if (const nqueens::Finding& fault = sweep_.wrong_answer;
        fault && !findings_.has_required_failure())
      findings_.fail({"examples", Status::failed, fault->message, fault->picture},
                     sweep_.first_fault);
    for (const auto& [id, mishap] : mishaps_by_check_) note_mishap(mishap, id);
    if (unwritten_functions_.size() == session_.entry().functions.size()) return std::nullopt;
    return findings_;
  }

 private:
  // Then one's crash does not cost the other tests their turn.
  bool tests_functions_alone() const { return session_.entry().functions.size() > 1; }

  bool is_required(const std::string& id) const {
    const std::vector<std::string>& required = request_.required_checks;
    return !is_advisory(id) || std::count(required.begin(), required.end(), id) > 0;
  }

  // One run of a program leaks nothing to the next, and a size that is not asked for is not tried.
  bool applies(const std::string& id) const {
    const Examinee& examinee = session_.examinee();
    if (examinee.form.prints() && (id == "no-leaks" || id == "non-positive-n")) return false;
    if (examinee.sizes.empty()) return true;
    return is_advisory(id) ? is_required(id) || id == "no-leaks" : id != "examples";
  }

  Mistake unsteadiness() const {
    return behind_an_unsteady_answer(syntax::Syntax(session_.examinee().source));
  }

  void note_sweep() {
    findings_.pass("compiles");
    if (session_.entry().sizing ? sweep_.sizes_answered() == nqueens::kLargestRequiredSize
                                : !sweep_.mishap)
      return findings_.pass("runs");
    findings_.add({"runs", Status::skipped, std::string(kFixTheFirstFailure)});
    if (sweep_.mishap && sweep_.mishap->stop.cause != StopCause::out_of_steps)
      note_mishap(*sweep_.mishap, "runs");
  }

  // It takes several times as long as all other calls together, so it runs beside them.
  void begin_size_ten() {
    constexpr double kTooSlowToGoFurther = 0.25;
    tries_size_ten_ =
        is_required("size-ten") || session_.dearest_call().cpu_seconds <= kTooSlowToGoFurther;
    if (!tries_size_ten_ || !session_.entry().sizing || !applies("size-ten")) return;
    const Reproduction call = call_for_size(session_.entry(), 10);
    const bool takes_n_alone = call.arguments.texts.empty();
    if (takes_n_alone && sweep_.is_faultless()) session_.call_ahead(call);
  }

  nqueens::Finding run_advisory(const std::string& id, const Probe& probe) {
    constexpr long long kStepsForEachSquareOfALargeBoard = 300;
    if (!applies(id)) leave_undecided("Not checked for code that prints its answer.");
    if (!sweep_.is_faultless() || proxy_.mishap()) leave_undecided();
    if (id == "size-ten" && !tries_size_ten_)
      leave_undecided("Not checked, because it would keep you waiting; --strict checks it.");
    // Half of all correct solutions throw or hang for n = -1, and must not be kept waiting for it.
    if (id == "non-positive-n" && !is_required(id))
      session_.limit_cpu_seconds(0.05 + 3 * session_.first_call().cpu_seconds);
    if (id == "size-thousand")
      session_.limit_steps_for_each_square(kStepsForEachSquareOfALargeBoard);
    return with_a_mishap_as_its_fault(probe);
  }

  nqueens::Finding with_a_mishap_as_its_fault(const Probe& probe) try {
    return probe();
  } catch (const nqueens::Undecided&) {
    const std::optional<Mishap> mishap = proxy_.take_mishap();
    if (!mishap) throw;
    if (tests_functions_alone()) leave_undecided();  // That function's own test will meet it.
    if (mishap->stop.cause == StopCause::huge_answer &&
        mishap->call.size() > nqueens::kLargestOracleSize)
      leave_undecided(
          "Not checked: in this shape, so large a board is past the limit of an answer.");
    if (mishap->stop.cause == StopCause::out_of_steps) {
      const int n = mishap->call.size().value();
      return nqueens::Fault{n, fmt::format("For n = {}, it is still searching after {} steps. The "
                                           "lesson has two ways to reach n = 1,000.",
                                           n, with_commas(mishap->stop.budget.steps))};
    }
    const CheckResult failure = proxy_.guarded([&] { return session_.explain(*mishap).failure; });
    return nqueens::Fault{failure.n, failure.message, failure.detail};
  }

  void note_outcome(const TestOutcome& outcome) {
    const std::string& id = outcome.id;
    session_.limit_cpu_seconds(std::nullopt);
    session_.limit_steps_for_each_square(std::nullopt);
    if (!applies(id) && !(is_advisory(id) && is_required(id))) return;
    if (const auto mishap = tests_functions_alone() ? proxy_.take_mishap() : std::nullopt) {
      mishaps_by_check_.emplace_back(id, *mishap);
    } else if (sweep_.stale && is_about_state(id)) {
      CheckResult result = *sweep_.stale;
      result.id = id;
      findings_.fail(result, sweep_.first_fault, unsteadiness());
    } else if (session_.entry().has_its_own_suite() && is_about_state(id) && !outcome.passed) {
      findings_.add(
          {id, Status::skipped, std::string(kFixTheFirstFailure)});  // It has no sign of its own.
    } else if (outcome.fault) {
      note_fault(id, *outcome.fault);
    } else if (outcome.passed && !sweep_.is_cut_short()) {
      findings_.pass(id);
    } else if (outcome.passed && !needs_every_size(id)) {
      findings_.pass(id, " (up to n = " + std::to_string(sweep_.sizes_answered()) + ')');
    } else {
      findings_.add(
          {id, Status::skipped,
           outcome.skip_reason.empty() ? std::string(kFixTheFirstFailure) : outcome.skip_reason});
    }
  }

  void note_fault(const std::string& id, const nqueens::Fault& fault) {
    const CheckResult result{id, is_required(id) ? Status::failed : Status::advisory, fault.message,
                             fault.picture, fault.n};
    if (result.status == Status::advisory) return findings_.add(result);
    if (is_about_state(id)) return findings_.fail(result, call_at_fault_, unsteadiness());
    // No call is at fault where a bug has gone unnoticed.
    const bool lacks_a_property = session_.entry().takes_a_solver() && check_named(id).points > 0;
    findings_.fail(result, lacks_a_property ? std::nullopt : std::optional(call_behind(fault)));
  }

  // A test may have had the answer from an earlier call than the latest.
  Reproduction call_behind(const nqueens::Fault& fault) const {
    const std::string& function = call_at_fault_.function;
    if (!fault.given.empty()) return {function, {}, values_of(fault.given)};
    if (!fault.arguments.empty()) return {function, {}, {.numbers = fault.arguments}};
    if (fault.n && session_.entry().sizing) return call_for_size(session_.entry(), *fault.n);
    return {function, {}, call_at_fault_.arguments};
  }

  void note_mishap(const Mishap& mishap, const std::string& id) {
    if (tests_functions_alone() && session_.is_unwritten(mishap)) {
      unwritten_functions_.insert(mishap.call.function);
      return findings_.fail({id, Status::failed, mishap.call.function + "() is not written yet."},
                            std::nullopt);
    }
    Explanation explanation = session_.explain(mishap);
    if (explanation.failure.id == "runs") explanation.failure.id = id;
    Reproduction call = mishap.call;
    const bool may_be_stale = !call.earlier.empty() && !sweep_.first_wrong;
    if (may_be_stale && session_.answer_when_fresh(call)) {
      explanation.mistake = unsteadiness();
    } else {
      call.earlier.clear();
    }
    findings_.fail(explanation, call);
  }

  const CheckRequest& request_;
  Session& session_;
  const Sweep& sweep_;
  Proxy proxy_;
  Findings findings_;
  bool tries_size_ten_ = true;
  Reproduction call_at_fault_;
  std::vector<std::pair<std::string, Mishap>> mishaps_by_check_;
  std::set<std::string> unwritten_functions_;
};

}  // namespace

std::optional<Findings> test_answers(const CheckRequest& request, Session& session,
                                     const Sweep& sweep) {
  return Testing(request, session, sweep).run();
}

}  // namespace kata
