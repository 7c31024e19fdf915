#include "nqueens/counter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "border.hpp"
#include "nqueens/counts.hpp"
#include "nqueens/oracle.hpp"
#include "nqueens/symmetry.hpp"
#include "symmetric.hpp"

namespace nqueens {
namespace {

TEST(Counter, FindsThePublishedCountsWithAndWithoutVectorCode) {
  for (int n = -1; n <= 16; ++n) {
    EXPECT_EQ(count_solutions(n), published_solutions(n)) << "n = " << n;
    EXPECT_EQ(count_solutions(n, {.use_vector_code = false}), published_solutions(n))
        << "n = " << n;
  }
}

TEST(Counter, FindsThePublishedNumberOfClasses) {
  for (int n = -1; n <= 16; ++n) EXPECT_EQ(count_classes(n), published_classes(n)) << "n = " << n;
}

TEST(Counter, GivesTheSameCountOnAnyNumberOfThreads) {
  for (const int threads : {1, 2, 3, 50}) {
    EXPECT_EQ(count_solutions(4, {.threads = threads}), published_solutions(4));
    EXPECT_EQ(count_solutions(12, {.threads = threads}), published_solutions(12));
  }
}

TEST(Counter, RefusesASizePastItsLimit) {
  EXPECT_THROW(count_solutions(kLargestCountedSize + 1), std::out_of_range);
  EXPECT_THROW(count_classes(kLargestCountedSize + 1), std::out_of_range);
  EXPECT_THROW(for_each_solution(kLargestCountedSize + 1, {}), std::out_of_range);
}

// Left alone, this count would run for days.
TEST(Counter, IsAbandonedWhenTheProgressCallbackThrows) {
  struct Enough {};
  const auto give_up = [](double share_done) {
    EXPECT_GE(share_done, 0);
    EXPECT_LT(share_done, 1);
    throw Enough{};
  };
  EXPECT_THROW(count_solutions(kLargestCountedSize, {.on_progress = give_up}), Enough);
}

TEST(Borders, StandForEightImagesUnlessTheyAreSymmetric) {
  EXPECT_EQ(counter::job_for(8, {.top = 1, .bottom = 3, .left = 2, .right = 4}).weight, 8);
  EXPECT_EQ(counter::job_for(8, {.top = 1, .bottom = 6, .left = 2, .right = 5}).weight, 4);
  EXPECT_EQ(counter::job_for(8, {.top = 1, .bottom = 6, .left = 6, .right = 1}).weight, 2);
}

TEST(SymmetricSolutions, AreThoseOfTheOracleThatATurnLeavesAlone) {
  const auto unchanged_by = [](int n, const Symmetry& symmetry) {
    return std::count_if(all_solutions(n).begin(), all_solutions(n).end(),
                         [&](const Board& board) { return transform(board, symmetry) == board; });
  };
  for (int n = 1; n <= kLargestOracleSize; ++n) {
    EXPECT_EQ(count_unchanged_by(n, counter::Turn::half),
              unchanged_by(n, {.flips_rows = true, .flips_columns = true}));
    EXPECT_EQ(count_unchanged_by(n, counter::Turn::quarter),
              unchanged_by(n, {.transposes = true, .flips_columns = true}));
  }
}

TEST(Listing, VisitsTheOraclesSolutionsInDictionaryOrder) {
  for (int n = -1; n <= 9; ++n) {
    Boards boards;
    for_each_solution(n, [&](const Placement& queens) {
      boards.push_back(draw(n, queens));
      return true;
    });
    // As text, a queen further left sorts later.
    EXPECT_EQ(boards, Boards(all_solutions(n).rbegin(), all_solutions(n).rend())) << "n = " << n;
  }
}

TEST(Listing, StopsWhenAsked) {
  int visits = 0;
  for_each_solution(8, [&](const Placement&) { return ++visits < 3; });
  EXPECT_EQ(visits, 3);
}

}  // namespace
}  // namespace nqueens
