#include "nqueens/generators.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "nqueens/faults.hpp"
#include "nqueens/oracle.hpp"
#include "nqueens/picture.hpp"

namespace nqueens {
namespace {

rc::Shrinkable<Board> sample(const rc::Gen<Board>& generator, std::uint64_t seed) {
  return generator(rc::Random(seed), rc::kNominalSize);
}

RC_GTEST_PROP(Generators, BuildValidInput, ()) {
  const Board solution = *gen::solution(12);
  RC_ASSERT(is_solution(static_cast<int>(solution.size()), solution));
  RC_ASSERT(!first_attack(*gen::partial_board(9)).has_value());
  RC_ASSERT(first_attack(*gen::clashing_board(9)).has_value());
}

TEST(Generators, ReachEverySolution) {
  std::set<Board> seen;
  for (int seed = 0; seed < 1000; ++seed) seen.insert(sample(gen::solution(6), seed).value());
  EXPECT_EQ(seen.size(), 1 + 2 + 10 + 4);
}

TEST(Generators, MakePartialBoardsWithAndWithoutCompletions) {
  int completable = 0;
  for (int seed = 0; seed < 100; ++seed) {
    if (!completions_of(sample(gen::partial_board(8), seed).value()).empty()) ++completable;
  }
  EXPECT_GT(completable, 25);
  EXPECT_LT(completable, 75);
}

TEST(Generators, ShrinkPastSizesAtWhichAFaultHides) {
  const auto fails = [](const Board& board) { return board.size() >= 5 && board.size() % 2 == 1; };
  for (int seed = 0; seed < 50; ++seed) {
    const rc::Shrinkable<Board> start = sample(gen::solution(9), seed);
    if (!fails(start.value())) continue;
    EXPECT_EQ(rc::shrinkable::findLocalMin(start, fails).first.size(), 5);
  }
}

TEST(Faults, DrawTheTwoQueensAndTheLineBetweenThem) {
  const Finding finding = find_attack(3, {{"Q..", "...", "..Q"}});
  ASSERT_TRUE(finding);
  EXPECT_EQ(finding->picture,
            "        0  1  2\n"
            "row 0  [Q] .  .\n"
            "row 1   .  \\  .\n"
            "row 2   .  . [Q]\n");
}

TEST(Faults, ShowOddCharactersAsEscapes) {
  EXPECT_EQ(quoted_rows({"\x1bQ"}), "row 0  \"\\x1bQ\"\n");
}

}  // namespace
}  // namespace nqueens
