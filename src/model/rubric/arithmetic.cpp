#include "rubric/arithmetic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/checks.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr double kShareOfAFirstCall = 0.75;
constexpr double kMostForAFailure = 0.99;

struct Part {
  std::string name;
  double points = 0;
  double share = 0;
  std::string grounds;
};

struct Sum {
  double score = 0;
  std::vector<std::string> lines;
};

double points_for(const Arithmetic& arithmetic, std::string_view id, double by_default) {
  const auto given = arithmetic.points.find(id);
  return given == arithmetic.points.end() ? by_default : given->second;
}

template <class Test>
std::vector<std::string> sizes_where(const Merit& merit, Test test) {
  std::vector<std::string> sizes;
  for (const SizeMerit& size : merit.sizes) {
    if (test(size)) sizes.push_back(std::to_string(size.n));
  }
  return sizes;
}

// Boards of 2 and 3 have no solution, so a search that has been broken further is often right
// there.
bool is_right_only_where_empty(const Merit& merit) {
  const auto is_right_there = [](const SizeMerit& size) { return size.share > 0; };
  const auto is_right_elsewhere = [](const SizeMerit& size) {
    return size.share > 0 && size.n != 2 && size.n != 3;
  };
  return std::ranges::any_of(merit.sizes, is_right_there) &&
         std::ranges::none_of(merit.sizes, is_right_elsewhere);
}

std::vector<std::string> right_sizes(const Merit& merit) {
  if (is_right_only_where_empty(merit)) return {};
  return sizes_where(merit, [](const SizeMerit& size) { return size.share == 1; });
}

bool has_every_size_right(const Merit& merit) {
  return !merit.sizes.empty() && right_sizes(merit).size() == merit.sizes.size();
}

Part answers_in(const Merit& merit, double points) {
  if (is_right_only_where_empty(merit))
    return {"Answers", points, 0, "Right only where there is no solution, which is not enough."};
  double shares = 0;
  std::vector<std::string> partly;
  for (const SizeMerit& size : merit.sizes) {
    shares += size.share * (size.only_at_first ? kShareOfAFirstCall : 1);
    if (size.share > 0 && size.share < 1)
      partly.push_back(fmt::format("{:.0f}% at n = {}", 100 * size.share, size.n));
  }
  const std::vector<std::string> right = right_sizes(merit);
  std::string grounds =
      fmt::format("Right for {} of {}", right.size(), counted(std::ssize(merit.sizes), "size"));
  if (!right.empty() && !has_every_size_right(merit)) grounds += ": n = " + join(right, ", ");
  if (!partly.empty()) grounds += ". Partly right: " + join(partly, ", ");
  if (const auto stale = sizes_where(merit, std::mem_fn(&SizeMerit::only_at_first));
      !stale.empty()) {
    grounds += fmt::format(". Right only on a first call, which earns {}%: n = {}",
                           100 * kShareOfAFirstCall, join(stale, ", "));
  }
  return {"Answers", points, shares / static_cast<double>(merit.sizes.size()), grounds + '.'};
}

// The file has failed, so even with every trial right, some other input is not.
Part answers_in(const TrialsMerit& trials, double points) {
  constexpr double kMostForAnotherFault =
      0.75;  // Below a slip: a missing idea may spoil few inputs.
  std::string grounds = fmt::format("Right for {} of {} inputs", trials.right, trials.count);
  double share = trials.share;
  if (trials.only_at_first) {
    share *= kShareOfAFirstCall;
    grounds += fmt::format(", but only on a first call, which earns {}%", 100 * kShareOfAFirstCall);
  } else if (share > kMostForAnotherFault) {
    share = kMostForAnotherFault;
    grounds += fmt::format("; with any wrong answer, the most is {}%", 100 * kMostForAnotherFault);
  }
  if (trials.share < static_cast<double>(trials.right) / trials.count)
    grounds += ". What one constant answer would get right does not count";
  return {"Answers", points, share, grounds + '.'};
}

Part technique_in(const Merit& merit, const TechniqueMerit& technique, double points) {
  const bool has_most_sizes = 2 * right_sizes(merit).size() > merit.sizes.size();
  const auto part = [&](double share, const std::string& grounds) {
    return Part{"Technique", points, share, grounds};
  };
  if (!has_most_sizes && !technique.walks_the_tree)
    return part(0, "It counts once the search is nearly right.");
  if (technique.is_accepted) {
    return part(1, has_every_size_right(merit)
                       ? "The kata accepts it."
                       : "The kata accepts it, and the search is nearly right.");
  }
  return part(0, technique.search == Search::unclear
                     ? "It cannot be told while the answers are wrong."
                     : "It is not what the kata asks for.");
}

Part rule_in(const Merit& merit, const RuleMerit& rule, const Arithmetic& arithmetic) {
  const CheckInfo& check = check_named(rule.id);
  const bool waits = check.advisory && !merit.sizes.empty() && !has_every_size_right(merit);
  return {rule.id,
          points_for(arithmetic, rule.id, check.advisory ? kPointsOfAnAdvisoryCheck : check.points),
          rule.holds ? 1.0 : 0.0,
          rule.holds ? "It passes."
          : waits    ? "It is checked once the answers are right."
                     : "It does not pass."};
}

std::vector<Part> parts_of(const Merit& merit, const Arithmetic& arithmetic) {
  std::vector<Part> parts;
  if (!merit.sizes.empty())
    parts.push_back(answers_in(merit, points_for(arithmetic, "answers", kPointsOfTheAnswers)));
  if (merit.trials)
    parts.push_back(
        answers_in(*merit.trials, points_for(arithmetic, "answers", kPointsOfTheAnswers)));
  if (merit.technique) {
    parts.push_back(technique_in(merit, *merit.technique,
                                 points_for(arithmetic, "technique", kPointsOfTheTechnique)));
  }
  for (const RuleMerit& rule : merit.rules) parts.push_back(rule_in(merit, rule, arithmetic));
  std::erase_if(parts, [](const Part& part) { return part.points == 0; });
  return parts;
}

// Each part is rounded before it is added, so that the lines add up as they stand.
Sum sum_of_parts(const Merit& merit, const Arithmetic& arithmetic, double most) {
  if (!merit.is_an_attempt) {
    return {0,
            {"As it stands, no search was seen to find an answer: 0. Checks that an empty answer "
             "or a table passes earn nothing."}};
  }
  const std::vector<Part> parts = parts_of(merit, arithmetic);
  double all_points = 0;
  for (const Part& part : parts) all_points += part.points;
  Sum sum;
  for (const Part& part : parts) {
    const double worth = most * part.points / all_points;
    sum.score = in_hundredths(sum.score + in_hundredths(worth * part.share));
    sum.lines.push_back(fmt::format("{}: {} of {}. {}", part.name,
                                    score_text(in_hundredths(worth * part.share)),
                                    score_text(in_hundredths(worth)), part.grounds));
  }
  if (parts.size() > 1) sum.lines.push_back(fmt::format("Together: {}.", score_text(sum.score)));
  return sum;
}

// The slips are credited instead of the parts and never beside them, since both measure one fault.
void credit_slips(const ProvedSlips& slips, const Arithmetic& arithmetic, double most, Sum& sum) {
  const double mended = slips.mended ? sum_of_parts(*slips.mended, arithmetic, most).score : most;
  if (slips.mended && has_every_size_right(*slips.mended) && mended < sum.score) {
    sum.score = mended;
    sum.lines.push_back(fmt::format(
        "With its answers mended it would earn {}, so it earns no more.", score_text(mended)));
    return;
  }
  double score = mended;
  std::string shares;
  for (int slip = 0; slip < slips.count; ++slip) {
    score *= arithmetic.slip_percent / 100;
    shares += score_text(arithmetic.slip_percent) + "% of ";
  }
  score = in_hundredths(score);
  if (score == 0 || (slips.mended && score <= sum.score)) return;
  sum.lines.push_back(fmt::format("It is {} from {}: {}{} is {}.",
                                  slips.count == 1 ? "one small slip" : "two small slips",
                                  slips.mended ? "earning " + score_text(mended) : "passing",
                                  shares, score_text(mended), score_text(score)));
  if (sum.score > 0)
    sum.lines.push_back(
        fmt::format("The higher counts: {}.", score_text(std::max(score, sum.score))));
  sum.score = std::max(score, sum.score);
}

Sum by_merit(const Report& report, const Arithmetic& arithmetic) {
  const double most = report.max_score;
  Sum sum = report.verdict == Verdict::compile_error
                ? Sum{0, {"As it stands, it does not compile: 0."}}
                : sum_of_parts(report.merit.value_or(Merit{}), arithmetic, most);
  if (report.slips) credit_slips(*report.slips, arithmetic, most, sum);
  if (const double cap = std::floor(100 * kMostForAFailure * most) / 100; sum.score > cap) {
    sum.score = cap;
    sum.lines.push_back(fmt::format("A file that fails earns at most {}.", score_text(cap)));
  }
  return sum;
}

Sum by_checks(const Report& report, const Arithmetic& arithmetic) {
  if (report.verdict == Verdict::compile_error) return {0, {"It does not compile: 0."}};
  if (!report.earns_credit) {
    return {0,
            {"No search was seen to find a right answer for any n from 5 up: 0. Checks that an "
             "empty answer or a table passes earn nothing."}};
  }
  const auto [earned, possible] = points_of_checks(report, arithmetic.points);
  const double score = score_of(report, arithmetic.points).value();
  return {score,
          {fmt::format("The checks that pass hold {} of {} points; that share of {} is {}.",
                       score_text(earned), score_text(possible), score_text(report.max_score),
                       score_text(score))}};
}

Sum sum_for(const Report& report, const Arithmetic& arithmetic) {
  if (report.verdict == Verdict::passed)
    return {report.max_score, {fmt::format("It passes: all {}.", score_text(report.max_score))}};
  if (report.verdict == Verdict::not_started) return {0, {"It is not started: 0."}};
  if (!arithmetic.partial_credit)
    return {0, {"It does not pass, and the rubric gives all of a kata's points or none: 0."}};
  return arithmetic.basis == Arithmetic::Basis::merit ? by_merit(report, arithmetic)
                                                      : by_checks(report, arithmetic);
}

}  // namespace

void work_out_mark(Report& report, const Arithmetic& arithmetic, double max_score) {
  report.max_score = max_score;
  report.score.reset();
  report.arithmetic.clear();
  if (report.verdict == Verdict::grader_error || report.verdict == Verdict::unreadable) return;
  Sum sum = sum_for(report, arithmetic);
  report.score = sum.score;
  report.arithmetic = std::move(sum.lines);
}

}  // namespace kata
