#include "marking/doubts.hpp"

#include <fmt/format.h>

#include "intake/lexer.hpp"
#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// These are judged by counts that an unusual program can upset, and much hangs on them.
std::string doubt_about_technique(const Report& report) {
  if (!report.technique) return "";
  switch (report.technique->search) {
    case Search::unclear:
      return "The technique is unclear, and is given the benefit of the doubt.";
    case Search::brute_force:
      return "The technique is measured as brute force, which tries boards that backtracking "
             "skips.";
    case Search::none:
      return "No search was measured, so it earns nothing: it may be a table.";
    default:
      return "";
  }
}

// Nothing is decided in silence about a file that is not in the usual form.
std::string doubt_about_form(const Report& report) {
  const CheckResult* failure = report.first_failure();
  if (report.verdict == Verdict::unreadable) {
    return fmt::format(
        "Its answer is unreadable, so there is no score; read it, and give one in an override.{}",
        report.slips && !report.slips->mended ? " With a small edit, it passes." : "");
  }
  if (report.mistake && report.mistake->id == "other-form") {
    return "It is refused for not having the kata's own signature; a rubric with format = 2 grades "
           "other forms, unless it sets own_signature.";
  }
  if (failure != nullptr && failure->id == "takes-n")
    return failure->message + " If only that size was asked for, set `sizes` in the rubric.";
  if (report.form.version > 0)
    return "The file has several classes named Solution, and the best one counts.";
  return "";
}

// An advisory check that the rubric counts may be one that this machine cannot make.
void add_unmade_checks(const Report& report, const Rubric& rubric,
                       std::vector<std::string>& looks) {
  if (report.verdict != Verdict::passed) return;
  for (const CheckResult& check : report.checks) {
    if (check.status != Status::skipped ||
        std::ranges::count(rubric.advisory_checks, check.id) == 0)
      continue;
    looks.push_back(fmt::format("The rubric counts {}, but nothing is taken off for it. {}",
                                check.id, check.message));
  }
}

void add_doubts(const Answer& answer, const Report& report, std::vector<std::string>& looks) {
  if (report.verdict == Verdict::grader_error) {
    const CheckResult* failure = report.first_failure();
    const std::string why = failure                ? failure->message
                            : report.notes.empty() ? ""
                                                   : report.notes[0];
    looks.push_back("The grader failed, so there is no score; run again. " + why);
  }
  for (const std::string& doubt : {doubt_about_form(report), doubt_about_technique(report)}) {
    if (!doubt.empty()) looks.push_back(doubt);
  }
  for (const File& file : answer.choice.files) {
    const std::string words = sanitizer_evasion(source_of(file));
    if (words.empty()) continue;
    looks.push_back(fmt::format("{} tries to turn the sanitizers off ({}), which can hide a fault.",
                                file.path, words));
  }
}

// Rather than a stub, a constant or a table.
bool has_loops(const Answer& answer) {
  return std::ranges::any_of(lex(source_of(answer.choice.files.front())),
                             [](const Token& token) { return is_one_of(token.text, "for while"); });
}

}  // namespace

std::vector<std::string> doubts_about(const Answer& answer, const Rubric& rubric) {
  std::vector<std::string> looks;
  add_doubts(answer, answer.report.value(), looks);
  add_unmade_checks(answer.report.value(), rubric, looks);
  return looks;
}

std::string doubt_about_a_zero(const Answer& answer, const Rubric& rubric) {
  if (!answer.report || answer.report->score != 0) return "";
  const Report& report = *answer.report;
  if (!doubt_about_form(report).empty() || !doubt_about_technique(report).empty()) return "";
  const CheckResult* failure = report.first_failure();
  const std::string cause = failure != nullptr ? shortened(failure->message, 200) : "";
  if (report.verdict == Verdict::compile_error) return "A 0 because it does not compile. " + cause;
  // Under all or nothing, a 0 for an attempt that fails is what the rubric means.
  const bool is_an_attempt = report.merit ? report.merit->is_an_attempt : report.earns_credit;
  if (!rubric.arithmetic.partial_credit && (is_an_attempt || report.slips)) return "";
  if (is_an_attempt) return "A 0 though it has a search. " + cause;
  if (!has_loops(answer)) return "";
  if (report.verdict == Verdict::not_started)
    return "A 0 as not started, though it has code: the entry point may not call that.";
  return "A 0 though it has code, since no search was seen to find an answer. " + cause;
}

}  // namespace kata
