#include "judge/examination.hpp"

#include <fmt/format.h>

#include <future>

#include "diagnosis/variables.hpp"
#include "diagnosis/wrong_answers.hpp"
#include "intake/declarations.hpp"
#include "judge/measuring.hpp"
#include "judge/testing.hpp"
#include "judge/trials.hpp"
#include "nqueens/counts.hpp"
#include "technique/literals.hpp"
#include "technique/requirement.hpp"

namespace kata {
namespace {

// Checks that hold of an empty answer, or of a table, prove nothing and earn nothing.
bool shows_a_search(const Sweep& sweep, const Attempt& attempt) {
  constexpr long long kFewestStepsOfASearch = 200;
  for (int n = 5; n <= std::ssize(sweep.answers); ++n) {
    if (attempt.session.examinee().is_excused_from(n) || attempt.transcript.doubts.contains(n))
      continue;
    const nqueens::Answer& answer = sweep.answers[n - 1];
    const auto is_right = [n](const nqueens::Board& board) {
      return nqueens::is_solution(n, board);
    };
    if (answer.count == nqueens::published_solutions(n) ||
        std::any_of(answer.boards.begin(), answer.boards.end(), is_right)) {
      return attempt.session.dearest_call().steps >= kFewestStepsOfASearch;
    }
  }
  return false;
}

// A constant is right now and then too, but never with two different answers.
bool has_right_answers(const Sweep& sweep) {
  const std::span right(sweep.calls.data(), sweep.calls.size() - (sweep.wrong_answer ? 1 : 0));
  return sweep.stale || std::ranges::any_of(right, [&](const auto& call) {
           return call.second != right.front().second;
         });
}

// Up to which n the solution is worth profiling. One with wrong answers is profiled only if it may
// be a table: it is right for the first sizes measured, or has boards written out in it.
std::optional<int> largest_size_to_measure(const Sweep& sweep, const Source& source) {
  const int answered = std::min<int>(std::ssize(sweep.answers), kLargestMeasuredSize);
  const int right = std::min(answered, sweep.first_wrong.value_or(answered + 1) - 1);
  if (right > kSmallestMeasuredSize) return right;
  if (answered > kSmallestMeasuredSize && !literals_of(source).sizes_spelt_out.empty())
    return answered;
  return std::nullopt;
}

std::optional<Measurement> measure(const Examinee& examinee, const Sweep& sweep,
                                   const Budget& budget) {
  if (!examinee.entry.is_technique_measured) return std::nullopt;
  const int largest = largest_size_to_measure(sweep, examinee.source).value_or(0);
  if (auto measured = measure_up_to(largest, examinee, budget)) return measured;
  if (!sweep.is_faultless()) return std::nullopt;
  return Measurement{.technique = {.evidence = "Naming it takes a run at n = 7 or 8."}};
}

bool fails_at(int n, Session& session) try {
  const Sizing& sizing = session.entry().sizing.value();
  const Reproduction call = call_for_size(session.entry(), n);
  const nqueens::Answer answer = sizing.answer_in(session.call(call.function, call.arguments));
  return nqueens::find_any_fault(sizing.task, n, answer).has_value();
} catch (const Mishap&) {
  return true;
} catch (const nqueens::Undecided&) {
  return true;
}

// One solution can be had from a formula, so little work alone shows no table. A table also ends.
bool looks_up_one_solution(Session& session) {
  constexpr long long kFewestStepsOfASearch = 2000;
  constexpr int kSizePastAnyTable = 13;
  const Examinee& examinee = session.examinee();
  const bool does_little = session.dearest_call().steps < kFewestStepsOfASearch;
  const std::set<int> spelt = literals_of(examinee.source).sizes_spelt_out;
  if (!examinee.sizes.empty())
    return does_little && spelt.contains(std::ranges::max(examinee.sizes));
  if (does_little && fails_at(nqueens::kLargestRequiredSize + 1, session)) return true;
  return Literals{spelt}.spell_out_every_size() && fails_at(kSizePastAnyTable, session);
}

// A kata that asks for no technique still asks for a search, but gives no points for it.
void judge_right_answers(const CheckRequest& request, const Measurement& measured,
                         Findings& findings, Report& report) {
  const Requirement any_search{"Find the answer by a real search, not in a table."};
  const CheckResult result = judge_technique(request.kata.requirement.value_or(any_search),
                                             measured, request.exact_technique, report);
  if (result.status != Status::passed) {
    findings.fail(Explanation{Verdict::wrong_technique, result});
  } else if (request.kata.requirement) {
    findings.add(result);
  }
  report.earns_credit = measured.technique.search != Search::none;
}

void judge_wrong_answers(const std::optional<Measurement>& measured, const Sweep& sweep,
                         const Attempt& attempt, Report& report) {
  if (measured && measured->technique.search == Search::none) {
    report.technique = measured->technique;
    report.notes.emplace_back(
        "The answers are looked up, not found, so the checks that pass earn nothing.");
  } else {
    report.earns_credit = !attempt.session.entry().sizing || shows_a_search(sweep, attempt);
  }
}

void say_not_started(const Examinee& examinee, Report& report) {
  report.verdict = Verdict::not_started;
  report.notes.emplace_back(
      has_empty_body(examinee.source, examinee.entry.telltale())
          ? "The function's body is empty; write your solution between its braces."
          : "The stub's \"not written yet\" is still there; replace that line with your solution.");
}

void say_obstacle(const Attempt& attempt, Report& report) {
  const Explanation& obstacle = attempt.obstacle.value();
  Findings findings;
  findings.pass("compiles");
  findings.fail(obstacle, obstacle.failure.id == "runs"
                              ? std::optional(attempt.sweep.value().first_fault)
                              : std::nullopt);
  findings.conclude(report, Findings::First::by_check);
}

std::optional<Interpretation> interpretation_of(const Attempt& attempt, int n) {
  const auto& [sentence, pieces, doubts] = attempt.transcript;
  if (!sentence) return std::nullopt;
  if (!pieces.contains(n) || pieces.at(n).empty()) return Interpretation{sentence()};
  return Interpretation{fmt::format("{} For n = {}:", sentence(), n), pieces.at(n)};
}

// What a form that prints has printed is its answer, and is shown as that.
void add_output(const Attempt& attempt, const std::string& of_sweep, Report& report) {
  constexpr int kSizeShown = 4;
  const Session& session = attempt.session;
  const std::vector<int>& sizes = session.examinee().sizes;
  const int usual = sizes.empty() ? kSizeShown : sizes.back();
  report.interpretation = interpretation_of(
      attempt, report.reproduction ? report.reproduction->size().value_or(usual) : usual);
  const bool was_read = report.interpretation && !report.interpretation->piece.empty();
  if (attempt.form().prints() && was_read) return;
  report.output = report.reproduction      ? session.output_of(*report.reproduction)
                  : session.entry().sizing ? of_sweep
                                           : session.output();
}

}  // namespace

void examine(const CheckRequest& request, Attempt& attempt, Report& report) {
  if (attempt.obstacle) return say_obstacle(attempt, report);
  Session& session = attempt.session;
  const Examinee& examinee = session.examinee();
  const std::optional<Sizing>& sizing = examinee.entry.sizing;
  const Problem* problem = problem_of(examinee.entry);
  if (problem != nullptr && has_empty_body(examinee.source, examinee.entry.telltale()))
    return say_not_started(examinee, report);
  if (problem != nullptr) attempt.sweep = sweep(session, *problem);

  // On another core, as soon as the sizes that it takes are known to be right.
  std::future<std::optional<Measurement>> measuring;
  const auto begin_measuring = [&](const Sweep& known) {
    measuring = std::async(std::launch::async, measure, examinee, known, session.budget());
  };
  if (sizing && !attempt.sweep) {
    attempt.sweep = sweep(session, [&](const Sweep& so_far) {
      if (so_far.sizes_answered() == kLargestMeasuredSize) begin_measuring(so_far);
    });
  }
  const Sweep swept = attempt.sweep.value_or(Sweep{});
  if (swept.mishap && session.dearest_call().steps == 0 && session.is_unwritten(*swept.mishap))
    return say_not_started(examinee, report);
  const std::string output_of_sweep = session.output();
  const bool is_a_table = sizing && sizing->task == nqueens::Task::one && swept.is_faultless() &&
                          looks_up_one_solution(session);

  if (!measuring.valid()) begin_measuring(swept);
  std::optional<Findings> findings = test_answers(request, session, swept);
  if (!findings) return say_not_started(examinee, report);

  std::optional<Measurement> measured = measuring.get();
  if (is_a_table) {
    measured = {.technique = {.search = Search::none,
                              .evidence = "It has boards only for the sizes that are tested: they "
                                          "are looked up, not found."}};
  }
  if (measured && swept.is_faultless() && !findings->has_required_failure()) {
    judge_right_answers(request, *measured, *findings, report);
  } else {
    judge_wrong_answers(measured, swept, attempt, report);
    if (request.kata.requirement) {
      findings->add(
          {"technique", Status::skipped, "The approach is measured once the answers are right."});
    }
  }
  using First = Findings::First;
  const bool has_inputs = problem != nullptr && !examinee.entry.takes_a_solver();
  findings->conclude(report, sizing       ? First::at_the_smallest_n
                             : has_inputs ? First::with_the_smallest_input
                                          : First::by_check);
  if (has_inputs && report.verdict != Verdict::passed)
    report.earns_credit = has_right_answers(swept);
  // RapidCheck's report on a false property is in the failure, and the rest of it says "OK".
  if (!examinee.entry.takes_a_solver()) add_output(attempt, output_of_sweep, report);
  for (const std::string& note :
       notes_on_first_values(syntax::Syntax(examinee.source), report.may_have_a_faulty_line()))
    report.notes.push_back(note);
  if (report.mistake || report.verdict != Verdict::wrong_answer || !swept.first_wrong) return;
  // A diagnosis compares every size, so it needs them all to be the solution's own.
  const bool has_every_size = examinee.sizes.empty() && attempt.transcript.doubts.empty();
  report.mistake = attempt.mistake;
  if (!report.mistake && has_every_size)
    report.mistake =
        diagnose_answers(sizing.value().task, swept.answers, uses_masks(examinee.source));
}

}  // namespace kata
