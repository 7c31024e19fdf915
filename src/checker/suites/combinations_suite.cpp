#include <numeric>

#include "suites/lists.hpp"

namespace kata::suites::combinations {

struct Rules {
  static constexpr const char* kEntry = "combinationSum";
  using Input = std::tuple<Numbers, int>;
  using Result = Lists;

  static constexpr int kLargestTarget = 40;
  static constexpr int kMostCombinations = 149;

  static std::vector<Input> examples() { return {{{5, 2, 3}, 8}, {{4}, 3}}; }

  static rc::Gen<Input> any_input() {
    return rc::gen::apply(
        [](const Numbers& candidates, int target) {
          return Input{without_repeats(candidates), target};
        },
        numbers_from({2, 3, 4, 5, 6, 7, 8, 9, 11, 40}, 6), between(1, 14));
  }

  static std::string objection_to(const Numbers& candidates, int target) {
    if (target < 1 || target > kLargestTarget) return "target must be from 1 to 40";
    std::string objection = Constraints{"candidates", 30, 2, 40, true}.objection_to(candidates);
    if (!objection.empty()) return objection;
    return std::ssize(oracle(candidates, target)) > kMostCombinations
               ? "there must be fewer than 150 combinations"
               : "";
  }

  // A table, as for making change: the ways to each sum from the candidates so far.
  static Lists oracle(const Numbers& candidates, int target) {
    std::vector<Lists> ways(target + 1);
    ways[0] = {{}};
    for (const int candidate : candidates) {
      for (int sum = candidate; sum <= target; ++sum) {
        for (const Numbers& way : ways[sum - candidate])
          ways[sum].emplace_back(way).push_back(candidate);
      }
    }
    return ways[target];
  }

  static Comparison compared(const Lists& answer, const Numbers& candidates, int target) {
    const auto why_not = [target](const Numbers& item) {
      const long long sum = std::accumulate(item.begin(), item.end(), 0LL);
      return sum != target ? sentence("it adds up to ", sum)
                           : "it has a number that is no candidate";
    };
    return {answer,
            oracle(candidates, target),
            false,
            {sentence("candidates = ", spelt(candidates), " and target = ", target), "combination",
             why_not}};
  }

  static Finding fault_in(const Lists& answer, const Numbers& candidates, int target) {
    return compared(answer, candidates, target).any_fault();
  }
};

const bool kIsAdded = add_problem<Rules>();

TEST(Combinations, Examples) { expect_right<Rules>(Rules::examples()); }
TEST(Combinations, RepeatCalls) { expect_right_again<Rules>(); }
RC_GTEST_PROP(Combinations, ValidItems, ()) { require_no<Rules>(&Comparison::stranger); }
RC_GTEST_PROP(Combinations, NoRepeats, ()) { require_no<Rules>(&Comparison::repeat); }
RC_GTEST_PROP(Combinations, NoneMissing, ()) { require_no<Rules>(&Comparison::missing); }
TEST(Combinations, LargeInputs) {
  Numbers thirty(30);
  std::iota(thirty.rbegin(), thirty.rend(), 11);
  expect_right<Rules>({{{7, 3, 2}, 18}, {{2}, 40}, {{2}, 39}, {{40}, 40}, {thirty, 36}});
}

}  // namespace kata::suites::combinations
