#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "nqueens/counts.hpp"
#include "nqueens/oracle.hpp"
#include "nqueens/search_tree.hpp"
#include "nqueens/symmetry.hpp"

namespace nqueens {
namespace {

using ::testing::ElementsAre;

TEST(Oracle, FindsThePublishedNumberOfSolutionsAndClasses) {
  for (int n = -1; n <= kLargestOracleSize; ++n) {
    std::set<Board> classes;
    for (const Board& board : all_solutions(n)) classes.insert(canonical(board));
    EXPECT_EQ(std::ssize(all_solutions(n)), published_solutions(n)) << "n = " << n;
    EXPECT_EQ(std::ssize(classes), published_classes(n)) << "n = " << n;
  }
}

TEST(Oracle, SkipsNoPermutationThatIsASolution) {
  for (int n = 1; n <= 7; ++n) {
    Placement permutation(n);
    std::iota(permutation.begin(), permutation.end(), 0);
    std::set<Board> solutions;
    do {
      if (!first_attack(draw(n, permutation))) solutions.insert(draw(n, permutation));
    } while (std::next_permutation(permutation.begin(), permutation.end()));
    EXPECT_EQ(all_solutions(n), Boards(solutions.begin(), solutions.end()));
  }
}

TEST(Oracle, CompletesABoard) {
  EXPECT_THAT(completions_of(draw(4, {1})), ElementsAre(draw(4, {1, 3, 0, 2})));
  EXPECT_THAT(completions_of(draw(4, {0})), ElementsAre());
}

TEST(Board, IsNotDrawnWithAQueenOffIt) {
  EXPECT_THROW(draw(4, {2, 4, 1, 3}), std::out_of_range);
  EXPECT_THROW(draw(4, {-1}), std::out_of_range);
  EXPECT_THROW(draw(1, {0, 0}), std::out_of_range);
}

TEST(Attack, NamesTheSharedLine) {
  EXPECT_EQ(shared_line({1, 1}, {1, 3}), Line::row);
  EXPECT_EQ(shared_line({1, 1}, {3, 1}), Line::column);
  EXPECT_EQ(shared_line({1, 1}, {3, 3}), Line::falling);
  EXPECT_EQ(shared_line({1, 1}, {2, 0}), Line::rising);
  EXPECT_EQ(shared_line({1, 1}, {2, 3}), std::nullopt);
}

TEST(Symmetry, GivesEightDifferentImagesOfALopsidedBoard) {
  std::set<Board> images;
  for (const Symmetry& symmetry : kSymmetries) images.insert(transform(draw(4, {1}), symmetry));
  EXPECT_EQ(images.size(), 8);
}

TEST(Symmetry, TurnsTheWayItsNameSays) {
  EXPECT_EQ(kSymmetries[5].name, "given a quarter turn clockwise");
  EXPECT_THAT(transform({"ab", "cd"}, kSymmetries[5]), ElementsAre("ca", "db"));
  EXPECT_THAT(transform({"ab", "cd"}, kMirror), ElementsAre("ba", "dc"));
}

TEST(SearchTree, HasKnuthsNodesPerLevelAtSizeEight) {
  std::vector<int> nodes(9);
  walk_search_tree(8, [&](const Placement& placement) { return ++nodes[placement.size()] > 0; });
  EXPECT_THAT(nodes, ElementsAre(1, 8, 42, 140, 344, 568, 550, 312, 92));
}

}  // namespace
}  // namespace nqueens
