#include "judge/judge.hpp"

#include <future>

#include "compile/library.hpp"
#include "diagnosis/stops.hpp"
#include "diagnosis/wrong_answers.hpp"
#include "intake/entry_point.hpp"
#include "judge/proxy.hpp"
#include "judge/request.hpp"
#include "judge/test_run.hpp"
#include "nqueens/counts.hpp"
#include "nqueens/suites.hpp"
#include "report/checks.hpp"
#include "report/score.hpp"
#include "support/text.hpp"
#include "technique/requirement.hpp"

namespace kata {
namespace {

// A failed check, with all that the report takes from it if it turns out to be the first.
struct Failure {
  Explanation explanation;
  std::optional<Reproduction> reproduction;
};

bool is_advisory(const std::string& id) {
  return find_check(id) != nullptr && find_check(id)->advisory;
}
bool is_about_state(const std::string& id) { return id == "repeat-calls" || id == "call-sequence"; }

class Judgement {
 public:
  Judgement(const CheckRequest& request, const Source& source, const Workbench& bench,
            Report& report)
      : request_(request),
        entry_(request.kata.entry),
        source_(source),
        bench_(bench),
        report_(report),
        session_(bench, request.limits),
        proxy_(session_, entry_, sweep_) {}

  void reach_verdict() {
    if (!is_warmup()) sweep_ = sweep(session_, entry_);
    if (sweep_.answers.empty() && sweep_.mishap && sweep_.mishap->is_unwritten())
      return not_started();
    report_.output = session_.output();

    // On the other core, while the tests run.
    std::future<Measurement> technique;
    if (request_.kata.requirement && sweep_.is_faultless()) {
      technique = std::async(std::launch::async, measure_technique, std::cref(bench_),
                             std::cref(source_), index_of_function(entry_), session_.budget());
    }
    if (sweep_.mishap && sweep_.mishap->stop.cause != "out-of-steps") fail(*sweep_.mishap, "runs");
    if (is_cut_short()) nqueens::largest_size() = static_cast<int>(sweep_.answers.size());
    run_suites();
    if (is_warmup()) report_.output = session_.output();
    if (unwritten_functions_ == functions_of(entry_).size()) return not_started();
    if (request_.kata.requirement) add_technique(technique);
    conclude();
  }

 private:
  bool is_warmup() const { return entry_ == "warmup"; }
  // The sweep ended early, but late enough for partial credit.
  bool is_cut_short() const {
    return std::ssize(sweep_.answers) >= 5 &&
           std::ssize(sweep_.answers) < nqueens::kLargestRequiredSize;
  }
  bool is_required(const std::string& id) const {
    return !is_advisory(id) ||
           std::count(request_.required_checks.begin(), request_.required_checks.end(), id) > 0;
  }

  void not_started() {
    report_.verdict = Verdict::not_started;
    report_.notes.emplace_back(
        "The stub's \"not written yet\" is still there; replace that line with your solution.");
  }

  void fail(const CheckResult& result, std::optional<Reproduction> call,
            std::optional<Mistake> mistake = {}) {
    failures_.push_back({{Verdict::wrong_answer, result, std::move(mistake)}, std::move(call)});
  }

  void fail(const Mishap& mishap, const std::string& id) {
    Explanation explanation = explain_stop(mishap.stop, mishap.call, bench_, source_);
    if (explanation.failure.id == "runs") explanation.failure.id = id;
    const bool may_be_stale = !mishap.call.earlier.empty() && !sweep_.first_wrong && !is_warmup();
    const bool is_stale = may_be_stale && session_.answer_when_fresh(mishap.call);
    if (is_stale) explanation.mistake = stale_state();
    failures_.push_back({explanation, mishap.call});
    if (!is_stale) failures_.back().reproduction->earlier.clear();
  }

  void run_suites() {
    Reproduction call_at_fault;
    std::string current;
    nqueens::restart_subject() = [&] { session_.restart(); };
    nqueens::advisory_rules() = {
        .count = true,
        .isolate = [&](const auto& probe) { return probe_safely(current, probe); },
        .has_leaked = [&] { return proxy_.has_leaked(); }};
    run_tests(request_.seed,
              {.before_test = [&](const std::string& id) { current = id; },
               .on_fault = [&] { call_at_fault = session_.latest_call(); },
               .after_test = [&](const TestOutcome& outcome) { record(outcome, call_at_fault); }});
    proxy_.rethrow_own_error();
    if (const auto mishap = proxy_.take_mishap()) fail(*mishap, "runs");
    for (const auto& [id, mishap] : mishaps_by_check_) {
      if (!mishap.is_unwritten()) {
        fail(mishap, id);
        continue;
      }
      ++unwritten_functions_;
      fail({id, Status::failed, mishap.call.function + "() is not written yet."}, std::nullopt);
    }
  }

  nqueens::Finding probe_safely(const std::string& id,
                                const std::function<nqueens::Finding()>& probe) {
    constexpr double kTooSlowToGoFurther = 0.25;
    if (!sweep_.is_faultless() || proxy_.mishap())
      throw nqueens::Undecided("Fix the first failure before this.");
    if (id == "size-ten" && !is_required(id) &&
        session_.dearest_call().cpu_seconds > kTooSlowToGoFurther) {
      throw nqueens::Undecided(
          "Not checked, because it would keep you waiting; --strict checks it.");
    }
    // Half of all correct solutions throw or hang for n = -1, and must not be kept waiting for it.
    if (id == "non-positive-n")
      session_.limit_cpu_seconds(0.05 + 3 * session_.first_call().cpu_seconds);
    nqueens::Finding finding;
    try {
      finding = probe();
    } catch (const nqueens::Undecided&) {
      const auto mishap = proxy_.take_mishap();
      if (!mishap) throw;
      const CheckResult failure = explain_stop(mishap->stop, mishap->call, bench_, source_).failure;
      finding = nqueens::Fault{failure.n, failure.message, failure.detail};
    }
    session_.limit_cpu_seconds(std::nullopt);
    return finding;
  }

  CheckResult without_fault(const TestOutcome& outcome) const {
    const bool needs_every_size = outcome.id.ends_with("counts") || outcome.id == "exact-set";
    if (!outcome.passed || (is_cut_short() && needs_every_size)) {
      return {
          outcome.id, Status::skipped,
          outcome.skip_reason.empty() ? "Fix the first failure before this." : outcome.skip_reason};
    }
    const std::string extent =
        is_cut_short() ? " (up to n = " + std::to_string(sweep_.answers.size()) + ')' : "";
    const CheckInfo* info = find_check(outcome.id);
    return {outcome.id, Status::passed, std::string(info != nullptr ? info->rule : "") + extent};
  }

  void record(const TestOutcome& outcome, Reproduction call) {
    // Each warm-up function is graded alone, so one's crash does not cost the others their turn.
    if (const auto mishap = is_warmup() ? proxy_.take_mishap() : std::nullopt) {
      mishaps_by_check_.emplace_back(outcome.id, *mishap);
      return;
    }
    if (sweep_.stale && is_about_state(outcome.id)) {
      CheckResult result = *sweep_.stale;
      result.id = outcome.id;
      return fail(result, sweep_.first_fault, stale_state());
    }
    if (!outcome.fault) return others_.push_back(without_fault(outcome));
    const nqueens::Fault& fault = *outcome.fault;
    const CheckResult result{outcome.id,
                             is_required(outcome.id) ? Status::failed : Status::advisory,
                             fault.message, fault.picture, fault.n};
    if (result.status == Status::advisory) return others_.push_back(result);
    if (is_about_state(outcome.id)) return fail(result, call, stale_state());
    if (!fault.arguments.empty() || !fault.given.empty())
      call = {call.function, {}, fault.arguments, fault.given};
    else if (fault.n && !is_warmup())
      call = {entry_, {}, {*fault.n}};
    fail(result, call);
  }

  void add_technique(std::future<Measurement>& measuring) {
    const auto is_about_answers = [](const Failure& failure) {
      return !is_advisory(failure.explanation.failure.id);
    };
    if (!measuring.valid() || std::any_of(failures_.begin(), failures_.end(), is_about_answers)) {
      others_.push_back(
          {"technique", Status::skipped, "The approach is measured once the answers are right."});
      return;
    }
    const CheckResult result = judge_technique(request_.kata.requirement.value(), measuring.get(),
                                               request_.exact_technique, report_);
    if (result.status == Status::passed) return others_.push_back(result);
    failures_.push_back({{Verdict::wrong_technique, result}});
  }

  // Checks that hold of an empty answer, or of a table, prove nothing and earn nothing.
  bool shows_a_search() const {
    constexpr long long kFewestStepsOfASearch = 200;
    if (is_warmup()) return true;
    if (report_.technique) return report_.technique->search != Search::none;
    for (int n = 5; n <= std::ssize(sweep_.answers); ++n) {
      const nqueens::Answer& answer = sweep_.answers[n - 1];
      const auto is_right = [n](const nqueens::Board& board) {
        return nqueens::is_solution(n, board);
      };
      if (answer.count == nqueens::published_solutions(n) ||
          std::any_of(answer.boards.begin(), answer.boards.end(), is_right)) {
        return session_.dearest_call().steps >= kFewestStepsOfASearch;
      }
    }
    return false;
  }

  // The smallest n first, then the check that explains the most.
  void order_failures() {
    const auto rank = [&](const Failure& failure) {
      const CheckResult& result = failure.explanation.failure;
      const int stage = is_advisory(result.id)         ? 3
                        : result.id == "technique"     ? 2
                        : result.id == "call-sequence" ? 1
                                                       : 0;
      return std::tuple(stage, is_warmup() ? 0 : result.n.value_or(0), find_check(result.id));
    };
    std::stable_sort(failures_.begin(), failures_.end(),
                     [&](const Failure& a, const Failure& b) { return rank(a) < rank(b); });
  }

  void conclude() {
    order_failures();
    const auto has_failed = [&](const std::string& id) {
      return std::any_of(failures_.begin(), failures_.end(),
                         [&](const Failure& f) { return f.explanation.failure.id == id; });
    };
    const bool ran_to_the_end =
        is_warmup() || std::ssize(sweep_.answers) == nqueens::kLargestRequiredSize;
    if (!has_failed("compiles"))
      others_.push_back({"compiles", Status::passed, std::string(find_check("compiles")->rule)});
    if (!has_failed("runs"))
      others_.push_back({"runs", ran_to_the_end ? Status::passed : Status::skipped,
                         std::string(find_check("runs")->rule)});
    std::stable_sort(others_.begin(), others_.end(), [](const auto& a, const auto& b) {
      return find_check(a.id) < find_check(b.id);
    });

    report_.earns_credit = shows_a_search();
    for (const Failure& failure : failures_) report_.checks.push_back(failure.explanation.failure);
    report_.checks.insert(report_.checks.end(), others_.begin(), others_.end());
    if (failures_.empty()) {
      const auto is_undecided = [](const CheckResult& check) {
        return check.status == Status::skipped && !is_advisory(check.id);
      };
      if (std::any_of(others_.begin(), others_.end(), is_undecided))
        throw std::runtime_error("a test ended without a result");
      report_.verdict = Verdict::passed;
      return;
    }
    const Explanation& first = failures_[0].explanation;
    report_.verdict = first.verdict;
    report_.reproduction = failures_[0].reproduction;
    report_.raw = first.raw;
    report_.mistake = first.mistake;
    if (!first.mistake && first.verdict == Verdict::wrong_answer && sweep_.first_wrong) {
      report_.mistake = diagnose_answers(task_of(entry_), sweep_.answers);
    }
    if (report_.mistake)
      report_.checks[0].message += " Likely cause: " + report_.mistake->explanation;
  }

  const CheckRequest& request_;
  const std::string& entry_;
  const Source& source_;
  const Workbench& bench_;
  Report& report_;
  Session session_;
  Sweep sweep_;
  Proxy proxy_;
  std::vector<Failure> failures_;
  std::vector<CheckResult> others_;
  std::vector<std::pair<std::string, Mishap>> mishaps_by_check_;
  std::size_t unwritten_functions_ = 0;
};

}  // namespace

Report judge(const CheckRequest& request) {
  Report report = blank_report(request);
  try {
    const Source source = read_submission(request.file, request.header_root);
    report.source_fingerprint = source.fingerprint();
    if (source.code.empty() && source.system_headers.empty() && source.macros.empty()) {
      report.verdict = Verdict::not_started;
      report.notes.emplace_back(
          "The file has no code in it; write your solution there and save it.");
    } else {
      const ScratchDir scratch;
      const Workbench bench{kit_for_checks(Compiler::find(request.compiler)), scratch.path(),
                            request.confiner};
      report.compiler = bench.kit.compiler.name();
      build_library(bench, source, request.kata.entry);
      Judgement(request, source, bench, report).reach_verdict();
    }
  } catch (const DoesNotCompile& error) {
    report.verdict = Verdict::compile_error;
    report.checks = {error.failure};
    report.raw = error.raw;
  }
  report.score = score_of(report);
  return report;
}

}  // namespace kata
