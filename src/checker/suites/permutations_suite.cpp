#include "suites/lists.hpp"

namespace kata::suites::permutations {

struct Rules {
  static constexpr const char* kEntry = "permuteUnique";
  using Input = std::tuple<Numbers>;
  using Result = Lists;

  static std::vector<Input> examples() { return {{{2, 1, 2}}, {{5, 6}}}; }

  // A small pool, for many repeats. It has the values that solutions use as marks.
  static rc::Gen<Input> any_input() {
    return rc::gen::map(numbers_from({1, 2, 1, 2, 3, 0, -1, 10, -10}, 5),
                        [](const Numbers& nums) { return Input{nums}; });
  }

  static std::string objection_to(const Numbers& nums) {
    return Constraints{"nums", 8, -10, 10}.objection_to(nums);
  }

  static Lists oracle(Numbers nums) {
    std::ranges::sort(nums);
    Lists all{nums};
    while (std::next_permutation(nums.begin(), nums.end())) all.push_back(nums);
    return all;
  }

  static Comparison compared(const Lists& answer, const Numbers& nums) {
    const auto why_not = [size = nums.size()](const Numbers& item) {
      return item.size() != size ? sentence("its length is ", item.size(), " instead of ", size)
                                 : "it does not have each number as often as nums does";
    };
    return {answer, oracle(nums), true, {"nums = " + spelt(nums), "permutation", why_not}};
  }

  static Finding fault_in(const Lists& answer, const Numbers& nums) {
    return compared(answer, nums).any_fault();
  }
};

const bool kIsAdded = add_problem<Rules>();

TEST(Permutations, Examples) { expect_right<Rules>(Rules::examples()); }
TEST(Permutations, RepeatCalls) { expect_right_again<Rules>(); }
RC_GTEST_PROP(Permutations, ValidItems, ()) { require_no<Rules>(&Comparison::stranger); }
RC_GTEST_PROP(Permutations, NoRepeats, ()) { require_no<Rules>(&Comparison::repeat); }
RC_GTEST_PROP(Permutations, NoneMissing, ()) { require_no<Rules>(&Comparison::missing); }
// Judge sites accept a search of all 8! orders that drops repeats afterwards. So the work grows
// gently from call to call, and the longest input has few answers to look through.
TEST(Permutations, LargeInputs) {
  expect_right<Rules>({{{0, 1, 0, 0, 9}},
                       {{3, -3, 0, 3, 2, -3}},
                       {{1, 2, 1, 3, 2, 1, 2}},
                       {{2, 1, 1, 2, 1, 2, 2, 1}}});
}

}  // namespace kata::suites::permutations
