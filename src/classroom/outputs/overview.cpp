#include "outputs/overview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace kata {
namespace {

using Tallies = std::map<std::string, Tally>;

void count(Tallies& tallies, std::size_t student, const std::string& label,
           std::string_view example = "") {
  Tally& tally = tallies.try_emplace(label, Tally{label, std::string(example)}).first->second;
  ++tally.count;
  if (tally.students.empty() || tally.students.back() != student) tally.students.push_back(student);
}

std::vector<Tally> commonest_first(const Tallies& tallies) {
  std::vector<Tally> sorted;
  for (const auto& [label, tally] : tallies) sorted.push_back(tally);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Tally& a, const Tally& b) { return a.count > b.count; });
  return sorted;
}

void count_mistake(Tallies& tallies, std::size_t student, const Report& report) {
  if (report.verdict == Verdict::passed || report.verdict == Verdict::grader_error ||
      report.verdict == Verdict::unreadable)
    return;
  const CheckResult* failure = report.first_failure();
  if (report.mistake)
    return count(tallies, student, report.mistake->id, report.mistake->explanation);
  const bool by_check = report.verdict == Verdict::wrong_answer && failure != nullptr;
  count(tallies, student, by_check ? "fails " + failure->id : std::string(name_of(report.verdict)),
        failure != nullptr ? failure->message : "");
}

std::string technique_label(const Technique& technique) {
  if (technique.search == Search::none) return "no search";
  return fmt::format("{}{}{}", name_of(technique.search), technique.symmetry ? ", mirrored" : "",
                     technique.recursive ? "" : ", not recursive");
}

std::vector<Tally> spread_of(const std::vector<double>& scores, double most) {
  std::vector<Tally> bands;
  bands.reserve(11);
  for (int tenth = 0; tenth <= 10; ++tenth) {
    bands.push_back({fmt::format("{}{}", 10 * tenth, tenth < 10 ? "+" : "%")});
  }
  constexpr double kRounding = 1e-9;
  for (const double score : scores)
    ++bands[std::clamp(static_cast<int>(10 * score / most + kRounding), 0, 10)].count;
  return bands;
}

}  // namespace

Overview overview_of(const Results& results) {
  Overview overview;
  std::vector<double> scores;
  Tallies mistakes;
  Tallies techniques;
  for (std::size_t at = 0; at < results.marks.size(); ++at) {
    const Mark& mark = results.marks[at];
    if (!mark.looks.empty()) ++overview.to_look_at;
    if (mark.student.standing != Standing::enrolled) continue;
    if (mark.score) scores.push_back(*mark.score);
    for (const Answer& answer : mark.answers) {
      if (!answer.report) continue;
      count_mistake(mistakes, at, *answer.report);
      if (answer.report->technique)
        count(techniques, at, technique_label(*answer.report->technique));
    }
  }
  std::sort(scores.begin(), scores.end());
  overview.scored = static_cast<int>(scores.size());
  if (!scores.empty()) {
    overview.mean = std::accumulate(scores.begin(), scores.end(), 0.0) / overview.scored;
    overview.median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
  }
  overview.spread = spread_of(scores, results.rubric.max_score());
  overview.full_marks = overview.spread.back().count;
  overview.mistakes = commonest_first(mistakes);
  overview.techniques = commonest_first(techniques);
  return overview;
}

}  // namespace kata
