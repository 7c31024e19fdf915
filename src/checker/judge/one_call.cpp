#include "judge/one_call.hpp"

#include "intake/forms.hpp"
#include "suites/graded.hpp"

namespace kata {
namespace {

// Nothing if it is stopped, and the report then says why.
std::optional<Values> call_alone(const Session& session, const Reproduction& call,
                                 const Values& arguments, Report& report) {
  Budget budget = session.budget();
  budget.kept_output_bytes = budget.output_bytes;
  try {
    return Solver(session.examinee().bench, budget, report.output)
        .call(0, arguments, budget)
        .values;
  } catch (const Stop& stop) {
    if (stop.may_be_the_machines())
      MachineWatch(session.examinee().bench.folder).require_no_trouble();
    const Mishap mishap{stop, call};
    const Explanation explanation = session.explain(mishap);
    report.verdict = session.is_unwritten(mishap) ? Verdict::not_started : explanation.verdict;
    if (report.verdict == Verdict::not_started) return std::nullopt;
    report.checks = {explanation.failure};
    report.mistake = explanation.mistake;
    report.raw = explanation.raw;
    return std::nullopt;
  }
}

nqueens::Finding fault_in(const nqueens::Answer& answer, const RunRequest& call,
                          const Sizing& sizing) {
  if (call.board.empty()) return nqueens::find_any_fault(sizing.task, call.n, answer);
  return nqueens::find_difference(call.n, answer.boards,
                                  sizing.right_answer(values_of(call.board)).boards);
}

void run_on_its_input(const Problem& problem, const Session& session, Run& run) {
  const std::optional<Values> given = call_alone(
      session, {session.entry().telltale(), {}, run.arguments}, run.arguments, run.report);
  if (!given) return;
  run.has_answer = true;
  run.result = *given;
  const nqueens::Finding fault = problem.fault_in(run.arguments, run.result);
  run.report.verdict = fault ? Verdict::wrong_answer : Verdict::passed;
  if (fault) run.report.checks = {{"examples", Status::failed, fault->message, fault->picture}};
}

}  // namespace

bool take_input(const EntryPoint& entry, const RunRequest& call, Run& run) {
  const Problem* problem = problem_of(entry);
  if (problem == nullptr || call.own_main) return true;
  run.arguments = call.input == Values{} ? problem->examples().front() : call.input;
  run.objection = problem->objection_to(run.arguments);
  if (run.objection.empty()) run.expected = problem->right_answer(run.arguments);
  return run.objection.empty();
}

void run_entry_point(const RunRequest& call, Attempt& attempt, Run& run) {
  Report& report = run.report;
  const Examinee& examinee = attempt.session.examinee();
  if (const Problem* problem = problem_of(examinee.entry))
    return run_on_its_input(*problem, attempt.session, run);
  const Sizing& sizing = examinee.entry.sizing.value();
  Reproduction wanted = call_for_size(examinee.entry, call.n);
  if (!call.board.empty()) wanted.arguments = values_of(call.board);
  std::optional<Values> given =
      call_alone(attempt.session, wanted, examinee.arguments_in_its_form(wanted.arguments), report);
  if (!given) return;
  if (attempt.obstacle) {
    report.verdict = attempt.obstacle->verdict;
    report.checks = {attempt.obstacle->failure};
    report.checks[0].detail.clear();  // All of the output is shown.
    return;
  }
  try {
    if (attempt.interpreter) given = attempt.interpreter(call.n, *given);
  } catch (const nqueens::Undecided&) {
    given.reset();  // The transcript says why.
  }
  if (const auto& doubts = attempt.transcript.doubts; !given || doubts.contains(call.n)) {
    report.verdict = Verdict::unreadable;
    report.checks = {{"readable", Status::failed, doubts.at(call.n)}};
    return;
  }
  run.has_answer = true;
  run.answer = sizing.answer_in(*given);
  if (attempt.transcript.sentence) report.interpretation = {attempt.transcript.sentence()};
  const nqueens::Finding fault = fault_in(run.answer, call, sizing);
  report.verdict = fault ? Verdict::wrong_answer : Verdict::passed;
  if (fault)
    report.checks = {{"exact-set", Status::failed, fault->message, fault->picture, call.n}};
}

void run_own_main(const CheckRequest& request, const RunRequest& call, const Source& source,
                  const Workbench& bench, Run& run) {
  if (outline_of(source).definition_of("main") == nullptr) {
    throw DoesNotCompile({"compiles", Status::failed,
                          "The file has no main(); without --main, its entry point is called."});
  }
  const Form& form =
      run.report.form = {Form::Kind::program, "main", Form::Input::n, request.version};
  build_library(bench, source, *request.kata.entry, form);
  const Session session({*request.kata.entry, source, bench, form}, request.limits);
  const console::Typing typing =
      call.typed.empty() ? typing_for(form, call.n)
                         : console::Typing{.goes_on_at_the_end = true, .text = call.typed};
  const std::optional<Values> given = call_alone(session, {"main"}, typing.values(), run.report);
  if (!given) return;
  run.report.verdict = Verdict::passed;
  if (call.typed.empty() && console::Printout::in(*given).wanted_more)
    run.report.notes.emplace_back(
        "It was ended when it asked for more than n; pipe in all that it should read.");
}

}  // namespace kata
