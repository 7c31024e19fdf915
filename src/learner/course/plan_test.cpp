#include "course/plan.hpp"

#include <gmock/gmock.h>

#include "course/calendar.hpp"

namespace kata {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int kMonday = 20'000;

class Planning : public testing::Test {
 protected:
  Planning() {
    for (int number = 0; Kata & kata : katas) {
      kata = {.name = std::to_string(number++), .questions = {{"a"}, {"b"}, {"c"}}};
      not_passed.push_back(&kata);
    }
  }

  Plan plan_on(int day) const { return plan_for(day, progress, passed, not_passed); }

  void pass(const Kata* kata, int day) {
    const bool is_first = std::erase(not_passed, kata) > 0;
    if (is_first) passed.push_back(kata);
    progress.katas[kata->name].history.push_back({day, 600, is_first});
  }

  std::vector<Kata> katas{14};
  std::vector<const Kata*> passed;
  std::vector<const Kata*> not_passed;
  Progress progress{.interview_day = kMonday + 7};
};

TEST_F(Planning, ReachesEveryKataInTimeWhateverTheDate) {
  const std::vector<const Kata*> all = not_passed;
  for (int days = 5; days <= 40; ++days) {
    progress = {.interview_day = kMonday + days};
    passed.clear();
    not_passed = all;
    for (int day = kMonday; day < progress.interview_day; ++day) {
      const Plan plan = plan_on(day);
      for (const Kata* kata : plan.to_learn) pass(kata, day);
      for (const Kata* kata : plan.to_write_again) pass(kata, day);
      EXPECT_THAT(plan_on(day).to_learn, IsEmpty()) << "a day's work must come to an end";
      EXPECT_THAT(plan_on(day).to_write_again, IsEmpty());
    }
    EXPECT_THAT(not_passed, IsEmpty()) << days;
    EXPECT_GE(progress.katas["0"].history.size(), 2U) << days;
  }
}

TEST_F(Planning, SaysWhatADateLeavesOut) {
  progress.interview_day = kMonday + 3;
  EXPECT_EQ(plan_on(kMonday).to_learn.size(), 4U);
  EXPECT_EQ(plan_on(kMonday).katas_out_of_reach, 6);
}

TEST_F(Planning, BringsAPassBackSoonerAsTheDayNears) {
  pass(&katas[0], kMonday);
  pass(&katas[0], kMonday + 2);
  EXPECT_THAT(plan_on(kMonday + 3).to_write_again, IsEmpty());
  EXPECT_THAT(plan_on(kMonday + 4).to_write_again, ElementsAre(&katas[0]));
  progress.interview_day = kMonday + 60;
  EXPECT_THAT(plan_on(kMonday + 5).to_write_again, IsEmpty());
}

TEST_F(Planning, AsksOnlyAboutWhatIsPassedAndNothingNewOnTheDay) {
  EXPECT_EQ(plan_on(kMonday).questions, 0);
  pass(&katas[0], kMonday);
  progress.cards["0/a"] = {3, kMonday + 3};
  EXPECT_EQ(plan_on(kMonday).questions, 2);
  EXPECT_THAT(plan_on(kMonday + 7).to_learn, IsEmpty());
}

TEST(Calendar, ReadsOnlyADateThatExists) {
  EXPECT_EQ(date_of(day_of("2027-01-05").value()), "Tuesday 5 January");
  for (const char* date : {"2027-02-30", "05/01/2027", "2027-01-05x", ""})
    EXPECT_EQ(day_of(date), std::nullopt) << date;
}

}  // namespace
}  // namespace kata
