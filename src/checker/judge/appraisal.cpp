#include "judge/appraisal.hpp"

#include "judge/findings.hpp"
#include "judge/measuring.hpp"
#include "judge/survey.hpp"
#include "judge/trials.hpp"
#include "report/checks.hpp"
#include "technique/literals.hpp"
#include "technique/requirement.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// The first of those that are about the answers for n = 1 to 9. Null if they are all right.
const CheckResult* failure_of_an_answer(const Report& report) {
  const CheckResult* failure = report.first_failure();
  const bool is_another =
      failure == nullptr || failure->id == "technique" || is_advisory(failure->id);
  return is_another ? nullptr : failure;
}

std::vector<SizeMerit> sizes_with(double share, const Examinee& examinee) {
  std::vector<SizeMerit> sizes;
  for (int n = 1; n <= nqueens::kLargestRequiredSize; ++n) {
    if (!examinee.is_excused_from(n)) sizes.push_back({n, share});
  }
  return sizes;
}

// Advisory checks wait for right answers. One that even then cannot be made costs nothing.
std::vector<RuleMerit> rules_in(const Report& report, const CheckRequest& request) {
  std::vector<RuleMerit> rules;
  rules.reserve(report.checks.size());
  const auto status_of = [&](std::string_view id) {
    const auto check = std::ranges::find(report.checks, id, &CheckResult::id);
    return check == report.checks.end() ? std::nullopt : std::optional(check->status);
  };
  for (const CheckInfo& check : request.kata.entry->own_checks)
    rules.push_back({std::string(check.id), status_of(check.id) == Status::passed});
  for (const std::string& id : request.required_checks) {
    if (!status_of(id)) continue;
    const bool is_excused = status_of(id) == Status::skipped && !failure_of_an_answer(report);
    rules.push_back({id, status_of(id) == Status::passed || is_excused});
  }
  return rules;
}

Merit of_right_answers(const Examinee& examinee, const Report& report) {
  const auto check = std::ranges::find(report.checks, "technique", &CheckResult::id);
  const bool is_accepted = check != report.checks.end() && check->status == Status::passed;
  return {.is_an_attempt = report.earns_credit,
          .sizes = sizes_with(1, examinee),
          .technique = {{report.technique.value_or(Technique{}).search, is_accepted, true}}};
}

// It is right for its one size if it would pass with that size alone.
Merit of_a_fixed_size(CheckRequest request, const Examinee& examinee, int size) {
  request.sizes = {size};
  const Report alone = check(request);
  if (alone.verdict == Verdict::grader_error) throw std::runtime_error(join(alone.notes, " "));
  Merit merit = alone.merit.value_or(Merit{});
  const double share = merit.sizes.empty() ? 0 : merit.sizes[0].share;
  merit.sizes = sizes_with(0, examinee);
  for (SizeMerit& one : merit.sizes) one.share = one.n == size ? share : 0;
  return merit;
}

// The properties try more calls than the survey, and what they alone have met must count too.
void add_fault_unseen(const CheckResult& failure, std::vector<SizeMerit>& sizes) {
  const auto is_flawless = [](const SizeMerit& one) {
    return one.share == 1 && !one.only_at_first;
  };
  if (!std::ranges::all_of(sizes, is_flawless)) return;
  const auto at_fault = std::ranges::find(sizes, failure.n.value_or(0), &SizeMerit::n);
  SizeMerit& size = at_fault == sizes.end() ? sizes.back() : *at_fault;
  if (check_named(failure.id).scope == CheckInfo::Scope::state) {
    size.only_at_first = true;
  } else {
    size.share = 0.5;
  }
}

bool is_right_where_measured(const Survey& survey) {
  return std::ranges::all_of(survey.sizes, [](const SizeMerit& one) {
    return one.share == 1 || one.n < kSmallestMeasuredSize || one.n > kLargestMeasuredSize;
  });
}

// Work that grows is not enough: an idle loop does that, beside `return {};` or a table.
bool shows_an_attempt(const Report& report, const Survey& survey, const Measurement& measured,
                      const Source& source) {
  if (measured.walks_a_known_tree) return true;
  const Literals literals = literals_of(source);
  const bool holds_answers = literals.has_published_counts || !literals.sizes_spelt_out.empty();
  const Search search = measured.technique.search;
  if (holds_answers && (search == Search::none || search == Search::unclear)) return false;
  return report.earns_credit || (search != Search::none && survey.finds_anything);
}

Merit of_wrong_answers(const CheckRequest& request, Attempt& attempt, const Report& report) {
  const Examinee& examinee = attempt.session.examinee();
  const Survey survey = survey_sizes(attempt);
  Merit merit{.is_an_attempt = report.earns_credit, .sizes = survey.sizes};
  add_fault_unseen(*failure_of_an_answer(report), merit.sizes);
  const std::optional<Measurement> measured =
      measure_up_to(survey.largest_measurable, examinee, attempt.session.budget());
  if (!measured) return merit;
  merit.is_an_attempt = shows_an_attempt(report, survey, *measured, examinee.source);

  Report judged;
  const Requirement required = request.kata.requirement.value_or(Requirement{});
  const Status status =
      judge_technique(required, *measured, request.exact_technique, judged).status;
  const Search search = judged.technique.value().search;
  // A fault can make any search unclear, so the doubt is given only as a right one would have it.
  const bool is_known = search != Search::unclear || is_right_where_measured(survey) ||
                        required.least == Requirement::kAnySearch;
  merit.technique = {search, status == Status::passed && is_known, measured->walks_a_known_tree};
  return merit;
}

Merit of_the_answers(const CheckRequest& request, Attempt& attempt, const Report& report) {
  const Examinee& examinee = attempt.session.examinee();
  if (const Problem* problem = problem_of(examinee.entry);
      problem && report.verdict != Verdict::passed) {
    const auto trials =
        survey_trials(attempt.session, *problem, attempt.sweep.value().stale.has_value());
    if (trials) return {.is_an_attempt = trials->share > 0, .trials = trials};
  }
  if (!examinee.entry.sizing) return {.is_an_attempt = report.earns_credit};
  if (attempt.fixed_size) return of_a_fixed_size(request, examinee, *attempt.fixed_size);
  if (attempt.obstacle) return {.sizes = sizes_with(0, examinee)};
  return failure_of_an_answer(report) ? of_wrong_answers(request, attempt, report)
                                      : of_right_answers(examinee, report);
}

}  // namespace

Merit appraise(const CheckRequest& request, Attempt& attempt, const Report& report) {
  Merit merit = of_the_answers(request, attempt, report);
  if (!merit.trials) merit.rules = rules_in(report, request);
  merit.technique = request.kata.requirement
                        ? std::optional(merit.technique.value_or(TechniqueMerit{}))
                        : std::nullopt;
  return merit;
}

}  // namespace kata
