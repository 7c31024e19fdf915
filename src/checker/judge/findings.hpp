// The results of one check's tests, and the verdict that they add up to.
#pragma once

#include <optional>
#include <vector>

#include "diagnosis/stops.hpp"
#include "report/report.hpp"

namespace kata {

bool is_advisory(const std::string& id);

class Findings {
 public:
  // With all that the report takes from it, should it turn out to be the first.
  void fail(Explanation explanation, std::optional<Reproduction> call = {});
  void fail(const CheckResult& wrong_answer, std::optional<Reproduction> call,
            std::optional<Mistake> mistake = {});

  // A result that is no failure. It is dropped if the same check also fails.
  void add(const CheckResult& result);
  void pass(const std::string& id, const std::string& extent = {});

  bool has_required_failure() const;

  enum class First { by_check, at_the_smallest_n, with_the_smallest_input };

  // Sets the checks and the verdict, and what goes with the first failure. Among equals, that is
  // the one that explains the most.
  void conclude(Report& report, First first) const;

 private:
  struct Failure {
    Explanation explanation;
    std::optional<Reproduction> call;
  };

  std::vector<Failure> failures_;
  std::vector<CheckResult> others_;
};

}  // namespace kata
