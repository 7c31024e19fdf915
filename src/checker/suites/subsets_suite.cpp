#include "suites/lists.hpp"

namespace kata::suites::subsets {

struct Rules {
  static constexpr const char* kEntry = "subsets";
  using Input = std::tuple<Numbers>;
  using Result = Lists;

  static std::vector<Input> examples() { return {{{4, 1, 7}}, {{0}}}; }

  static rc::Gen<Input> any_input() {
    return rc::gen::map(numbers_from({1, 2, 3, 4, 0, -1, -2, 7, 10, -10}, 6),
                        [](const Numbers& nums) { return Input{without_repeats(nums)}; });
  }

  static std::string objection_to(const Numbers& nums) {
    return Constraints{"nums", 10, -10, 10, true}.objection_to(nums);
  }

  // Bit i of a counter says whether nums[i] is in.
  static Lists oracle(const Numbers& nums) {
    Lists all(std::size_t{1} << nums.size());
    for (std::size_t bits = 0; bits < all.size(); ++bits) {
      for (std::size_t at = 0; at < nums.size(); ++at) {
        if ((bits >> at) % 2 == 1) all[bits].push_back(nums[at]);
      }
    }
    return all;
  }

  static Comparison compared(const Lists& answer, const Numbers& nums) {
    const auto why_not = [](const Numbers& item) {
      return without_repeats(item) != item ? "it takes a number twice"
                                           : "it has a number that nums does not";
    };
    return {answer, oracle(nums), false, {"nums = " + spelt(nums), "subset", why_not}};
  }

  static Finding fault_in(const Lists& answer, const Numbers& nums) {
    return compared(answer, nums).any_fault();
  }
};

const bool kIsAdded = add_problem<Rules>();

TEST(Subsets, Examples) { expect_right<Rules>(Rules::examples()); }
TEST(Subsets, RepeatCalls) { expect_right_again<Rules>(); }
RC_GTEST_PROP(Subsets, ValidItems, ()) { require_no<Rules>(&Comparison::stranger); }
RC_GTEST_PROP(Subsets, NoRepeats, ()) { require_no<Rules>(&Comparison::repeat); }
RC_GTEST_PROP(Subsets, NoneMissing, ()) { require_no<Rules>(&Comparison::missing); }
TEST(Subsets, LargeInputs) {
  expect_right<Rules>({{{9, 0, 3, 5, 7, -4, 2, 8}}, {{5, -10, 0, 10, 3, -3, 8, 1, -7, 6}}});
}

}  // namespace kata::suites::subsets
