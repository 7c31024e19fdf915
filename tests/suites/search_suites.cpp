// The required checks of the searches. Each goes up from n = 1, so it fails at the smallest n.
#include <gtest/gtest.h>

#include <algorithm>

#include "nqueens/answers.hpp"
#include "nqueens/counts.hpp"
#include "nqueens/oracle.hpp"
#include "nqueens/verdicts.hpp"

namespace nqueens {
namespace {

// Written out, and not taken from the oracle, so that one test stands on the problem alone.
Boards solutions_of_four() {
  return {{"..Q.", "Q...", "...Q", ".Q.."}, {".Q..", "...Q", "Q...", "..Q."}};
}

// After the sweep has risen to 9: a stale global is the classic failure on judge sites.
std::vector<int> falling_and_repeated_sizes() { return {8, 7, 6, 5, 4, 3, 2, 1, 1, 4, 4, 7, 7}; }

::testing::AssertionResult at_every_size(const std::function<Finding(int n)>& check) {
  for (int n = 1; n <= largest_size(); ++n) {
    if (const Finding finding = check(n)) return is_clear(finding);
  }
  return ::testing::AssertionSuccess();
}

::testing::AssertionResult has_counts(Task task, std::int64_t (*published)(int)) {
  return at_every_size(
      [=](int n) { return find_wrong_count(n, answer(task, n).count, published(n)); });
}

const Boards& given_solutions(int n) { return answer(Task::solve, n).boards; }
const Boards& representatives(int n) { return answer(Task::distinct, n).boards; }

Finding find_wrong_completions(const Board& given, const Boards& boards, const Boards& expected) {
  return with_given(find_difference(static_cast<int>(given.size()), boards, expected), given);
}

TEST(Solve, Examples) {
  ASSERT_TRUE(is_clear(find_difference(1, given_solutions(1), {{"Q"}})));
  EXPECT_TRUE(is_clear(find_difference(4, given_solutions(4), solutions_of_four())));
}

TEST(Solve, Counts) { EXPECT_TRUE(has_counts(Task::solve, published_solutions)); }

TEST(Solve, BoardShape) {
  EXPECT_TRUE(at_every_size([](int n) { return find_malformed(n, given_solutions(n)); }));
}

TEST(Solve, NoDuplicates) {
  EXPECT_TRUE(at_every_size([](int n) { return find_duplicate(n, given_solutions(n)); }));
}

TEST(Solve, ExactSet) {
  EXPECT_TRUE(at_every_size(
      [](int n) { return find_difference(n, given_solutions(n), all_solutions(n)); }));
}

TEST(Solve, RepeatCalls) {
  EXPECT_TRUE(is_clear(find_changed_answer(Task::solve, falling_and_repeated_sizes())));
}

TEST(Count, Examples) {
  ASSERT_TRUE(is_clear(find_wrong_count(1, answer(Task::count, 1).count, 1)));
  EXPECT_TRUE(is_clear(find_wrong_count(4, answer(Task::count, 4).count, 2)));
}

TEST(Count, Counts) { EXPECT_TRUE(has_counts(Task::count, published_solutions)); }

TEST(Count, RepeatCalls) {
  EXPECT_TRUE(is_clear(find_changed_answer(Task::count, falling_and_repeated_sizes())));
}

TEST(Distinct, Counts) { EXPECT_TRUE(has_counts(Task::distinct, published_classes)); }

TEST(Distinct, BoardShape) {
  EXPECT_TRUE(at_every_size([](int n) { return find_malformed(n, representatives(n)); }));
}

TEST(Distinct, OnePerClass) {
  EXPECT_TRUE(at_every_size([](int n) { return find_shared_class(n, representatives(n)); }));
}

TEST(Distinct, EveryClass) {
  EXPECT_TRUE(at_every_size(
      [](int n) { return find_missing_class(n, representatives(n), all_solutions(n)); }));
}

TEST(Distinct, RepeatCalls) {
  EXPECT_TRUE(is_clear(find_changed_answer(Task::distinct, falling_and_repeated_sizes())));
}

TEST(One, BoardShape) {
  EXPECT_TRUE(at_every_size([](int n) { return find_malformed(n, answer(Task::one, n).boards); }));
}

TEST(One, FindsOne) {
  EXPECT_TRUE(
      at_every_size([](int n) { return find_any_fault(Task::one, n, answer(Task::one, n)); }));
}

TEST(One, RepeatCalls) {
  EXPECT_TRUE(is_clear(find_changed_answer(Task::one, falling_and_repeated_sizes())));
}

TEST(Complete, EmptyBoard) {
  EXPECT_TRUE(at_every_size([](int n) {
    return find_wrong_completions(empty_board(n), completions(empty_board(n)), all_solutions(n));
  }));
}

TEST(Complete, Examples) {
  const std::vector<std::pair<Board, Boards>> examples{
      {{"Q"}, {{"Q"}}},
      {{".Q..", "....", "....", "...."}, {solutions_of_four()[1]}},
      {{"....", "....", "...Q", "...."}, {solutions_of_four()[0]}},
      {{"Q...", "....", "....", "...."}, {}},
      {solutions_of_four()[0], {solutions_of_four()[0]}}};
  for (const auto& [given, expected] : examples) {
    ASSERT_TRUE(is_clear(find_wrong_completions(given, completions(given), expected)));
  }
}

TEST(Complete, RepeatCalls) {
  for (const int n : falling_and_repeated_sizes()) {
    const Board given = empty_board(n);
    Boards first = completions(given);
    std::sort(first.begin(), first.end());
    Boards again = the_subject().complete(given);
    std::sort(again.begin(), again.end());
    if (again == first) continue;
    ASSERT_TRUE(
        is_clear(Fault{n, "Given an empty board of size " + std::to_string(n) +
                              " again, the call gave another answer than it did at first."}));
  }
}

}  // namespace
}  // namespace nqueens
