#include "report/report.hpp"

#include <gmock/gmock.h>

#include "report/checks.hpp"
#include "report/json.hpp"
#include "report/score.hpp"
#include "report/text.hpp"

namespace kata {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// 15 points failed, 10 passed and 30 skipped.
Report wrong_answer() {
  return {.verdict = Verdict::wrong_answer,
          .earns_credit = true,
          .mistake = Mistake{"id", "A slip."},
          .checks = {{"exact-set", Status::failed, "A board is missing."},
                     {"no-attacks", Status::passed},
                     {"technique", Status::skipped},
                     {"no-leaks", Status::advisory}}};
}

TEST(Checks, EachHasAnIdOfItsOwn) {
  for (const CheckInfo& check : all_checks()) EXPECT_EQ(&check_named(check.id), &check) << check.id;
  EXPECT_THROW(check_named("unheard-of"), std::logic_error);
}

TEST(Score, IsTheShareOfThePassedChecks) {
  EXPECT_EQ(score_of(wrong_answer()), 18.18);
  EXPECT_EQ(score_of(wrong_answer(), {{"technique", 0}, {"exact-set", 30}}), 25);
}

TEST(Score, CountsAnAdvisoryCheckOnlyWhereItFails) {
  Report report = wrong_answer();
  report.checks.back().status = Status::failed;
  EXPECT_EQ(score_of(report), 16.67);
}

TEST(Score, IsNothingForVacuousTruthAndAbsentForOurOwnFault) {
  Report report = wrong_answer();
  report.earns_credit = false;
  EXPECT_EQ(score_of(report), 0);
  report.verdict = Verdict::grader_error;
  EXPECT_EQ(score_of(report), std::nullopt);
}

TEST(ReportJson, HasTheCauseInTheMessageOnceHoweverOftenItIsStored) {
  const std::string json = to_json(wrong_answer());
  EXPECT_THAT(json, HasSubstr("\"A board is missing. Likely cause: A slip.\""));
  EXPECT_EQ(report_from_json(json).checks[0].message, "A board is missing.");
  EXPECT_EQ(to_json(report_from_json(json)), json);
}

TEST(ReportJson, MayLackFieldsOrHaveOthers) {
  const Report report = report_from_json(R"({"format": 1, "verdict": "crash", "mood": [1]})");
  EXPECT_EQ(report.verdict, Verdict::crash);
  EXPECT_EQ(report.max_score, 100);
  EXPECT_THROW(report_from_json(R"({"format": 2, "verdict": "crash"})"), std::exception);
}

TEST(ReportText, LetsNoSubmissionSteerTheTerminal) {
  Report report = wrong_answer();
  report.file = report.output = report.raw = report.checks[0].detail = "\x1b[2J";
  EXPECT_THAT(to_text(report, Terminal{}, {.everything = true, .raw = true}),
              Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace kata
