#include "judge/findings.hpp"

#include <gtest/gtest.h>

namespace kata {
namespace {

CheckResult failure_at(const std::string& id, int n) { return {id, Status::failed, "", "", n}; }

Report concluded(const Findings& findings) {
  Report report;
  findings.conclude(report, Findings::First::at_the_smallest_n);
  return report;
}

TEST(Findings, TheFaultAtTheSmallestSizeIsTheVerdict) {
  Findings findings;
  findings.fail(Explanation{Verdict::crash, failure_at("runs", 7)});
  findings.fail(failure_at("counts", 5), std::nullopt);
  findings.fail(failure_at("no-attacks", 5), std::nullopt, Mistake{"slip"});
  const Report report = concluded(findings);
  EXPECT_EQ(report.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.checks[0].id, "no-attacks");  // Of the two, it explains more.
  EXPECT_EQ(report.mistake.value_or(Mistake{}).id, "slip");
}

TEST(Findings, AnEchoOrAnAdvisoryCheckComesAfterARealFault) {
  Findings findings;
  findings.fail(failure_at("non-positive-n", 0), std::nullopt);
  EXPECT_FALSE(findings.has_required_failure());
  findings.fail(failure_at("call-sequence", 1), std::nullopt);
  findings.fail(failure_at("exact-set", 9), std::nullopt);
  EXPECT_EQ(concluded(findings).checks[0].id, "exact-set");
}

TEST(Findings, BoardsThatCannotBeReadEarnNothingForHavingNoAttacks) {
  Findings findings;
  findings.pass("no-attacks");
  findings.pass("counts");
  findings.fail(failure_at("board-shape", 4), std::nullopt);
  const Report report = concluded(findings);
  EXPECT_EQ(report.checks[1].status, Status::skipped);
  EXPECT_EQ(report.checks[2].status, Status::passed);
}

TEST(Findings, ARequiredCheckWithoutAResultIsOurFaultAndNoPass) {
  Findings findings;
  findings.add({"size-ten", Status::skipped});
  EXPECT_EQ(concluded(findings).verdict, Verdict::passed);
  findings.add({"counts", Status::skipped});
  EXPECT_THROW(concluded(findings), std::runtime_error);
}

}  // namespace
}  // namespace kata
