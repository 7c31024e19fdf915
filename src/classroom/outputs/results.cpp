#include "outputs/results.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace kata {

std::string file_stem_for(const std::string& id) {
  std::string safe = printable(shortened(id, 100));
  for (std::size_t at = 0; at < safe.size(); ++at) {
    const bool hides_or_is_an_option = at == 0 && (safe[0] == '.' || safe[0] == '-');
    if (hides_or_is_an_option || contains("/\\:*?\"<>|\n\t", safe.substr(at, 1))) safe[at] = '_';
  }
  return safe == id ? id : fmt::format("{}-{}", safe, fingerprint(id).substr(8));
}

std::string outcome_of(const Answer& answer) {
  if (answer.report) return std::string(name_of(answer.report->verdict));
  if (answer.choice.outcome == Choice::Outcome::missing) return "missing";
  return answer.is_settled ? "overridden" : "needs-a-look";
}

std::string name_of(Standing standing) {
  constexpr const char* kNames[] = {"enrolled", "excused", "test-student"};
  return kNames[static_cast<int>(standing)];
}

std::string score_text(const std::optional<double>& score) {
  return score ? score_text(*score) : "";
}

std::string some_of(const std::vector<std::string>& ids) {
  constexpr std::ptrdiff_t kMostNamed = 20;
  if (std::ssize(ids) <= kMostNamed) return join(ids, ", ");
  return fmt::format("{}, and {} more", join({ids.begin(), ids.begin() + kMostNamed}, ", "),
                     ids.size() - kMostNamed);
}

std::string kata_names(const Rubric& rubric) {
  std::vector<std::string> names;
  names.reserve(rubric.katas.size());
  for (const AssignedKata& assigned : rubric.katas) names.push_back(assigned.kata.name);
  return join(names, ", ");
}

}  // namespace kata
