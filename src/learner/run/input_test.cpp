#include "run/input.hpp"

#include <gtest/gtest.h>

#include "files/errors.hpp"

namespace kata {
namespace {

RunRequest call_of(const char* entry, const std::string& input) {
  return call_for({.entry = find_entry_point(entry)}, input);
}

TEST(Input, IsReadAsAJudgeSiteOrAReportShowsIt) {
  for (const char* input :
       {"[2,-3] 7", "[2, -3]\n7", "candidates = [2,-3], target = 7", "{2, -3}, 7"})
    EXPECT_EQ(call_of("combinationSum", input).input, values_of(std::vector{2, -3}, 7)) << input;
  const std::vector<std::vector<char>> grid{{'A', 'b'}};
  for (const char* input : {R"([["A","b"]] "Ab")", R"({{'A', 'b'}}, "Ab")", "[Ab] Ab"})
    EXPECT_EQ(call_of("exist", input).input, values_of(grid, std::string("Ab"))) << input;
}

TEST(Input, OfTheQueensIsASizeOrABoard) {
  EXPECT_EQ(call_of("solveNQueens", "n = 6").n, 6);
  EXPECT_EQ(call_of("completeNQueens", "Q./..").board, (nqueens::Board{"Q.", ".."}));
  EXPECT_EQ(call_of("isValidBoard", R"(board = ["Q"])").input, values_of(nqueens::Board{"Q"}));
}

TEST(Input, ThatDoesNotFitIsRefused) {
  for (const char* input :
       {"[2,3]", "[2,3] 7 8", "[2.5] 7", "[2 7", "7 [2]", "[2] 99999999999", "'"})
    EXPECT_THROW(call_of("combinationSum", input), UsageError) << input;
}

}  // namespace
}  // namespace kata
