#include "marking/changes.hpp"

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::IsEmpty;

class Changes : public testing::Test {
 protected:
  Changes() {
    last.rubric.assign({.name = "scan"});
    now = {.student = {"ada"},
           .answers = {{.assigned = &last.rubric.katas[0],
                        .report =
                            Report{.file = "a.cpp", .verdict = Verdict::wrong_answer, .score = 80},
                        .score = 80,
                        .texts = {{.text = "old"}}}},
           .score = 80};
    last.marks = {now};
  }

  std::string why_it_is(double score) {
    now.score = score;
    return changes_since(last, {now}, last.rubric).at(0).why;
  }

  LastRun last;
  Mark now;
};

TEST_F(Changes, AreNoneWhileTheScoresStay) {
  now.answers[0].texts[0].text = "new";
  EXPECT_THAT(changes_since(last, {now}, last.rubric), IsEmpty());
}

TEST_F(Changes, TellOtherCodeFromAnotherRubric) {
  now.answers[0].report.value().score = 90;
  now.rubric_fingerprint = "other";
  EXPECT_EQ(why_it_is(90), "The rubric has changed, and the same code earns 90 instead of 80.");
  now.answers[0].texts[0].text = "new";
  EXPECT_EQ(why_it_is(90), "Other code is graded: a.cpp earns 90 instead of 80.");
}

TEST_F(Changes, NameEachCause) {
  now.overrides = {{.reason = "No README", .effect = "adjust = -5"}};
  now.answers[0].late_penalty = 8;
  EXPECT_EQ(why_it_is(67),
            "A new override: adjust = -5 (No README). Lateness costs 8 instead of 0.");
}

TEST_F(Changes, FollowAStudentWhoseIdHasChanged) {
  now.student = {.id = "git-ada", .keys = {"ada"}};
  EXPECT_THAT(changes_since(last, {now}, last.rubric), IsEmpty());
}

TEST_F(Changes, IncludeAGradeThatIsGone) {
  const std::vector<Change> changes = changes_since(last, {}, last.rubric);
  ASSERT_EQ(changes.size(), 1U);
  EXPECT_EQ(changes[0].before, 80);
  EXPECT_EQ(changes[0].after, std::nullopt);
}

}  // namespace
}  // namespace kata
