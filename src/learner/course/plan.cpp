#include "course/plan.hpp"

#include <algorithm>

#include "course/calendar.hpp"

namespace kata {
namespace {

constexpr int kMostNewKatasADay = 4;
constexpr int kMostRewritesADay = 2;
constexpr int kFewestQuestionsADay = 8;
constexpr int kMostQuestionsADay = 20;
constexpr int kDaysBetweenMockInterviews = 3;

int share_of(int total, int days) { return (total + days - 1) / days; }

std::vector<Pass> history_of(const Kata& kata, const Progress& progress) {
  const auto found = progress.katas.find(kata.name);
  return found == progress.katas.end() ? std::vector<Pass>{} : found->second.history;
}

int passes_on(int day, bool is_first, const Progress& progress) {
  int count = 0;
  for (const auto& [name, record] : progress.katas) {
    for (const Pass& pass : record.history)
      count += pass.day == day && pass.is_first == is_first ? 1 : 0;
  }
  return count;
}

// After 2 days, then 4, 8 and so on. A pass of unknown age is due at once.
int day_to_write_again(const Kata& kata, const Progress& progress) {
  const std::vector<Pass> history = history_of(kata, progress);
  if (history.empty()) return 0;
  const int last = history.back().day;
  return last + fitted_interval(1 << std::min<std::size_t>(history.size(), 6), last,
                                progress.interview_day);
}

int questions_for(int day, int days, const Progress& progress,
                  const std::vector<const Kata*>& passed) {
  int waiting = 0;
  int answered = 0;
  for (const auto& [id, card] : progress.cards) {
    waiting += card.due_day <= day ? 1 : 0;
    answered += card.due_day - card.interval_days == day ? 1 : 0;
  }
  for (const Kata* kata : passed) {
    for (const Question& question : kata->questions)
      waiting += progress.cards.contains(kata->name + '/' + question.id) ? 0 : 1;
  }
  const int quota =
      std::clamp(share_of(waiting + answered, days), kFewestQuestionsADay, kMostQuestionsADay);
  return std::clamp(quota - answered, 0, waiting);
}

bool is_a_mock_interview_due(int day, const Progress& progress) {
  int last = 0;
  for (const auto& [name, record] : progress.katas) last = std::max(last, record.interviewed_day);
  return day >= last + fitted_interval(kDaysBetweenMockInterviews, last, progress.interview_day);
}

}  // namespace

Plan plan_for(int day, const Progress& progress, const std::vector<const Kata*>& passed,
              const std::vector<const Kata*>& not_passed) {
  Plan plan{.days_left = progress.interview_day - day};
  if (plan.days_left < 0) return plan;
  plan.questions = questions_for(day, std::max(plan.days_left, 1), progress, passed);
  if (plan.days_left == 0) return plan;

  // The day before is for going over things, unless it is all that there is.
  const bool is_for_going_over =
      plan.days_left == 1 && std::ssize(passed) > passes_on(day, true, progress);
  const int days_to_learn = is_for_going_over ? 0 : std::max(plan.days_left - 1, 1);
  const int learnt_today = passes_on(day, true, progress);
  const int to_learn = static_cast<int>(not_passed.size()) + learnt_today;
  const int pace =
      days_to_learn == 0 ? 0 : std::min(share_of(to_learn, days_to_learn), kMostNewKatasADay);
  plan.to_learn.assign(not_passed.begin(), not_passed.begin() + std::max(pace - learnt_today, 0));
  plan.katas_out_of_reach = std::max(to_learn - std::max(pace * days_to_learn, learnt_today), 0);

  const auto due_day = [&](const Kata* kata) { return day_to_write_again(*kata, progress); };
  std::ranges::copy_if(passed, std::back_inserter(plan.to_write_again),
                       [&](const Kata* kata) { return due_day(kata) <= day; });
  std::ranges::stable_sort(plan.to_write_again, {}, due_day);
  const int rewrites =
      (is_for_going_over ? kMostNewKatasADay : kMostRewritesADay) - passes_on(day, false, progress);
  plan.to_write_again.resize(
      std::clamp<std::ptrdiff_t>(rewrites, 0, std::ssize(plan.to_write_again)));
  plan.has_a_mock_interview = !passed.empty() && is_a_mock_interview_due(day, progress);
  return plan;
}

}  // namespace kata
