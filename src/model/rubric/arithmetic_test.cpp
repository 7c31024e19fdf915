#include "rubric/arithmetic.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "text/text.hpp"

namespace kata {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Merit right_up_to(int largest) {
  Merit merit{.is_an_attempt = true, .technique = {{Search::scan, true, false}}};
  for (int n = 1; n <= 9; ++n) merit.sizes.push_back({n, n <= largest ? 1.0 : 0.0});
  return merit;
}

Report marked(const Merit& merit, const std::optional<ProvedSlips>& slips = {},
              const Arithmetic& arithmetic = {}, double most = 100) {
  Report report{.verdict = Verdict::wrong_answer, .merit = merit, .slips = slips};
  work_out_mark(report, arithmetic, most);
  return report;
}

TEST(Mark, HasEachRightSizeAndTheTechniqueOfASearchThatIsNearlyRight) {
  const Report report = marked(right_up_to(8));
  EXPECT_EQ(report.score, 92.22);
  EXPECT_THAT(report.arithmetic,
              ElementsAre(HasSubstr("Answers: 62.22 of 70. Right for 8 of 9 sizes"),
                          HasSubstr("Technique: 30 of 30"), "Together: 92.22."));
  EXPECT_EQ(marked(right_up_to(3)).score, 23.33);
}

TEST(Mark, HasAnEmptyAnswerOnlyBesideAnotherThatIsRight) {
  Merit merit = right_up_to(3);
  merit.sizes[0].share = 0;
  EXPECT_EQ(marked(merit).score, 0);
}

TEST(Mark, IsNothingForWhatIsNoAttempt) {
  Merit table = right_up_to(9);
  table.is_an_attempt = false;
  EXPECT_EQ(marked(table).score, 0);
}

TEST(Mark, TakesTheSlipsOrThePartsButNeverBoth) {
  EXPECT_EQ(marked(right_up_to(3), ProvedSlips{}).score, 80);
  EXPECT_EQ(marked(right_up_to(3), ProvedSlips{.count = 2}).score, 64);
  EXPECT_EQ(marked(right_up_to(8), ProvedSlips{}).score, 92.22);
  EXPECT_EQ(marked(right_up_to(3), ProvedSlips{}, {.slip_percent = 0}).score, 23.33);
}

TEST(Mark, OfASlipIsAShareOfWhatTheMendedFileEarns) {
  Merit wrong_technique = right_up_to(9);
  wrong_technique.technique = {Search::scan, false, true};
  EXPECT_EQ(marked({}, ProvedSlips{.mended = wrong_technique}).score, 56);
}

TEST(Mark, IsNeverGivenForOurOwnFault) {
  Report report{.verdict = Verdict::grader_error, .score = 0, .merit = right_up_to(9)};
  work_out_mark(report, {}, 100);
  EXPECT_EQ(report.score, std::nullopt);
}

int below(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }
bool either() { return below(2) == 1; }

Merit any_merit() {
  Merit merit{.is_an_attempt = below(5) > 0,
              .technique = {{Search::sets, either(), either()}},
              .rules = {{"no-leaks", either()}}};
  for (int n = 1; n <= 9; ++n)
    merit.sizes.push_back({n, std::min(below(4), 2) / 2.0, below(5) == 0});
  return merit;
}

Arithmetic any_arithmetic() {
  return {
      .points = {{"answers", 1 + below(100)}, {"technique", below(100)}, {"no-leaks", below(20)}},
      .slip_percent = static_cast<double>(below(100))};
}

double any_maximum() { return *rc::gen::element(1.0, 7.5, 40.0, 100.0); }

// Nothing that was right becomes wrong.
Merit with_something_mended(Merit merit) {
  merit.is_an_attempt |= either();
  for (SizeMerit& size : merit.sizes) {
    if (either()) size = {size.n, 1, size.only_at_first && either()};
  }
  TechniqueMerit& technique = merit.technique.value();
  technique.is_accepted |= either();
  technique.walks_the_tree |= either();
  merit.rules[0].holds |= either();
  return merit;
}

RC_GTEST_PROP(Mark, OfAFailureIsBelowTheMaximumAndIsStatedInItsArithmetic, ()) {
  const double most = any_maximum();
  const auto slips = either() ? std::optional(ProvedSlips{1 + below(2)}) : std::nullopt;
  const Report report = marked(any_merit(), slips, any_arithmetic(), most);
  RC_ASSERT(report.score.value() >= 0);
  RC_ASSERT(report.score.value() < most);
  RC_ASSERT(contains(report.arithmetic.back(), ' ' + score_text(report.score.value())));
}

RC_GTEST_PROP(Mark, NeverFallsWhenMoreIsRight, ()) {
  const Arithmetic arithmetic = any_arithmetic();
  const double most = any_maximum();
  const Merit before = any_merit();
  RC_ASSERT(marked(with_something_mended(before), {}, arithmetic, most).score.value() >=
            marked(before, {}, arithmetic, most).score.value());
}

// Whatever the faulty file seemed to do right, which a slip can inflate by chance.
RC_GTEST_PROP(Mark, NeverFallsWhenTheProvedSlipIsMended, ()) {
  const Arithmetic arithmetic = any_arithmetic();
  Merit mended = any_merit();
  for (SizeMerit& size : mended.sizes) size = {size.n, 1};
  RC_ASSERT(marked(mended, {}, arithmetic).score.value() >=
            marked(any_merit(), ProvedSlips{.mended = mended}, arithmetic).score.value());
}

}  // namespace
}  // namespace kata
