#include "judge/findings.hpp"

#include <algorithm>

#include "report/checks.hpp"

namespace kata {
namespace {

// A random sequence of calls can fail at a smaller n than the fault that it merely echoes.
int stage_of(const std::string& id) {
  return is_advisory(id) ? 3 : id == "technique" ? 2 : id == "call-sequence" ? 1 : 0;
}

void skip_what_reads_boards(std::vector<CheckResult>& results) {
  for (CheckResult& result : results) {
    const bool reads_boards = check_named(result.id).scope == CheckInfo::Scope::sound_boards;
    if (result.status != Status::passed || !reads_boards) continue;
    result = {result.id, Status::skipped, "Some boards cannot be read; fix board-shape first."};
  }
}

}  // namespace

bool is_advisory(const std::string& id) { return check_named(id).advisory; }

void Findings::fail(Explanation explanation, std::optional<Reproduction> call) {
  failures_.push_back({std::move(explanation), std::move(call)});
}

void Findings::fail(const CheckResult& wrong_answer, std::optional<Reproduction> call,
                    std::optional<Mistake> mistake) {
  fail(Explanation{Verdict::wrong_answer, wrong_answer, std::move(mistake)}, std::move(call));
}

void Findings::add(const CheckResult& result) { others_.push_back(result); }

void Findings::pass(const std::string& id, const std::string& extent) {
  add({id, Status::passed, std::string(check_named(id).rule) + extent});
}

bool Findings::has_required_failure() const {
  return std::any_of(failures_.begin(), failures_.end(), [](const Failure& failure) {
    return !is_advisory(failure.explanation.failure.id);
  });
}

void Findings::conclude(Report& report, First first) const {
  std::vector<Failure> failures = failures_;
  const auto rank = [&](const Failure& failure) {
    const CheckResult& result = failure.explanation.failure;
    const std::size_t bulk = failure.call ? bulk_of(failure.call->arguments) : 0;
    return std::tuple(
        stage_of(result.id), first == First::at_the_smallest_n ? result.n.value_or(0) : 0,
        first == First::with_the_smallest_input ? bulk : 0,
        first == First::with_the_smallest_input && result.id == "examples", find_check(result.id));
  };
  std::stable_sort(failures.begin(), failures.end(),
                   [&](const Failure& a, const Failure& b) { return rank(a) < rank(b); });
  std::vector<CheckResult> others = others_;
  std::stable_sort(others.begin(), others.end(), [](const auto& a, const auto& b) {
    return find_check(a.id) < find_check(b.id);
  });

  const auto is_about_shape = [](const Failure& failure) {
    return failure.explanation.failure.id == "board-shape";
  };
  if (std::any_of(failures.begin(), failures.end(), is_about_shape)) skip_what_reads_boards(others);

  for (const Failure& failure : failures) {
    report.checks.push_back(failure.explanation.failure);
    std::erase_if(others,
                  [&](const CheckResult& other) { return other.id == report.checks.back().id; });
  }
  report.checks.insert(report.checks.end(), others.begin(), others.end());
  if (failures.empty()) {
    const auto is_undecided = [](const CheckResult& check) {
      return check.status == Status::skipped && !is_advisory(check.id);
    };
    if (std::any_of(others.begin(), others.end(), is_undecided))
      throw std::runtime_error("a test ended without a result");
    report.verdict = Verdict::passed;
    return;
  }
  report.verdict = failures[0].explanation.verdict;
  report.mistake = failures[0].explanation.mistake;
  report.raw = failures[0].explanation.raw;
  report.reproduction = failures[0].call;
}

}  // namespace kata
