#include "judge/judge.hpp"

#include <fmt/format.h>

#include "intake/forms.hpp"
#include "intake/versions.hpp"
#include "judge/appraisal.hpp"
#include "judge/examination.hpp"
#include "judge/one_call.hpp"
#include "report/score.hpp"
#include "request/request.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// The tests run once in a process, so each has a judge of its own.
Report best_version(CheckRequest request, const std::vector<Class>& versions) {
  std::vector<Report> reports;
  std::vector<std::string> verdicts;
  for (const Class& version : versions) {
    ++request.version;
    const Report& report = reports.emplace_back(check(request));
    if (report.verdict == Verdict::grader_error) return report;
    verdicts.push_back(fmt::format("line {}, {}", version.line.value(), name_of(report.verdict)));
  }
  const auto best = std::ranges::max_element(reports, {}, [](const Report& report) {
    return std::tuple(report.score, report.verdict != Verdict::compile_error, report.form.version);
  });
  best->notes.insert(
      best->notes.begin(),
      fmt::format("The file has {} classes named Solution, and each was graded alone: {}. This "
                  "report is on the one at line {}.",
                  versions.size(), join(verdicts, "; "),
                  versions[best - reports.begin()].line.value()));
  return *best;
}

std::optional<Mistake> other_form(const Source& source, const EntryPoint& entry) {
  const Form form = forms_of(source, entry).front().form;
  if (form.kind == Form::Kind::signature) return std::nullopt;
  return Mistake{
      "other-form",
      fmt::format("The file looks like {}, but the kata's own signature is required here.",
                  form.kind == Form::Kind::program ? "a whole program"
                                                   : "a solution by " + form.function + "(n)")};
}

// Builds the file for `work`, or else says in the report why it cannot be.
void with_built_file(const CheckRequest& request, Report& report,
                     const std::function<void(const Source&, const Workbench&)>& work) {
  Source source;
  try {
    source = read_submission(request.file, request.header_root, request.stand_in);
    report.source_fingerprint = source.fingerprint();
    report.notes = source.notes;
    report.form.version = request.version;
    if (source.code.empty() && source.system_headers.empty() && source.macros.empty()) {
      report.verdict = Verdict::not_started;
      report.notes.emplace_back(
          "The file has no code in it; write your solution there and save it.");
      return;
    }
    source = only_version(std::move(source), request.version);
    const ScratchDir scratch;
    const Workbench bench{kit_for_checks(Compiler::find(request.compiler), request.kata.entry),
                          scratch.path(), request.confiner};
    report.compiler = bench.kit.compiler.name();
    work(source, bench);
  } catch (const DoesNotCompile& error) {
    report.verdict = Verdict::compile_error;
    report.checks = {error.failure};
    report.raw = error.raw;
    if (request.own_signature && error.lacks_entry_point)
      report.mistake = other_form(source, *request.kata.entry);
  }
}

void note_form(const Attempt& attempt, Report& report) {
  report.form = attempt.form();
  report.notes.insert(report.notes.end(), attempt.notes.begin(), attempt.notes.end());
}

}  // namespace

Report judge(const CheckRequest& request) {
  Report report = blank_report(request);
  with_built_file(request, report, [&](const Source& source, const Workbench& bench) {
    if (const std::vector<Class> versions = versions_in(source); !versions.empty()) {
      report = best_version(request, versions);
      return;
    }
    const std::unique_ptr<Attempt> attempt = choose_attempt(request, source, bench);
    note_form(*attempt, report);
    examine(request, *attempt, report);
    const bool has_merit =
        report.verdict != Verdict::not_started && report.verdict != Verdict::unreadable;
    if (request.measures_merit && has_merit) report.merit = appraise(request, *attempt, report);
  });
  report.score = score_of(report);
  return report;
}

Run judge_one_call(CheckRequest request, const RunRequest& call) {
  Run run{blank_report(request)};
  if (!take_input(*request.kata.entry, call, run)) return run;
  with_built_file(request, run.report, [&](const Source& whole, const Workbench& bench) {
    request.version = static_cast<int>(versions_in(whole).size());
    if (request.version > 0)
      run.report.notes.emplace_back("Of the classes named Solution, this is the last.");
    const Source source = only_version(whole, request.version);
    if (call.own_main) return run_own_main(request, call, source, bench, run);
    const std::unique_ptr<Attempt> attempt = choose_attempt(request, source, bench);
    note_form(*attempt, run.report);
    run_entry_point(call, *attempt, run);
  });
  return run;
}

}  // namespace kata
