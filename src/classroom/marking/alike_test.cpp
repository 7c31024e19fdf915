#include "marking/alike.hpp"

#include <gmock/gmock.h>

#include "submissions/test_course.hpp"

namespace kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* kOriginal = R"(#include <vector>
bool safe(const std::vector<int>& queens, int row, int col) {
  for (int i = 0; i < row; ++i)
    if (queens[i] == col || std::abs(queens[i] - col) == row - i) return false;
  return true;
}
int sum(int n) { int all = 0; for (int i = 0; i < n; ++i) all += i; return all; })";

constexpr const char* kDisguised = R"(#include <bits/stdc++.h>
using namespace std;
// All my own work.
bool ok(const vector<int> &q,int r,int c){for(int k=0;k<r;++k)if(q[k]==c||abs(q[k]-c)==r-k)
return false;return true;} /* Really. */
int total(int size){int t=0;for(int j=0;j<size;++j)t+=j;return t;})";

TEST(Shape, IsTheSameWhateverTheNamesCommentsAndLayout) {
  EXPECT_EQ(shape_of(kOriginal), shape_of(kDisguised));
}

TEST(Shape, DiffersByAnOperatorAVariableOrACallToTheLibrary) {
  for (const auto& [from, to] : {std::pair("i < row", "i <= row"), std::pair("row - i", "col - i"),
                                 std::pair("std::abs", "std::labs")})
    EXPECT_NE(shape_of(kOriginal), shape_of(replace_all(kOriginal, from, to))) << to;
}

class AlikeAmong : public testing::Test {
 protected:
  AlikeAmong() { rubric.assign(course.workspace.kata("scan")); }

  void hand_in(const std::string& id, const std::string& code, const std::string& origin) {
    marks.push_back({.student = {id},
                     .answers = {{.assigned = &rubric.katas[0],
                                  .report = Report{.verdict = Verdict::passed},
                                  .texts = {{"a.cpp", origin, code}}}}});
  }

  TestCourse course;
  Rubric rubric;
  std::vector<Mark> marks;
};

TEST_F(AlikeAmong, ListsCopiesAndNobodyElse) {
  hand_in("a", kOriginal, "a/");
  hand_in("b", replace_all(kOriginal, "++i", "i++"), "b/");
  hand_in("c", kDisguised, "c/");
  const std::vector<Alike> found = alike_among(marks, rubric);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_THAT(found[0].students, ElementsAre("a", "c"));
}

TEST_F(AlikeAmong, LeavesOutAGroupsOneSubmission) {
  for (const char* id : {"a", "b"}) hand_in(id, kOriginal, "team/");
  EXPECT_THAT(alike_among(marks, rubric), IsEmpty());
}

TEST_F(AlikeAmong, LeavesOutTheStarterAndWhatIsTooShort) {
  write_file(rubric.katas[0].kata.stub(), kOriginal);
  for (const char* id : {"a", "b"}) hand_in(id, kDisguised, id);
  for (const char* id : {"c", "d"}) hand_in(id, "int boards(int n) { return {}; }", id);
  EXPECT_THAT(alike_among(marks, rubric), IsEmpty());
}

}  // namespace
}  // namespace kata
