#include "marking/lateness.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/text.hpp"

namespace kata {
namespace {

// None if the download does not say.
std::optional<int> days_after(const Files& files, const Moment& due, int grace_minutes) {
  constexpr std::int64_t kDay = 24 * 60 * 60;
  std::optional<int> days;
  for (const File& file : files) {
    if (!file.submitted) continue;
    const std::int64_t seconds = file.submitted->seconds_after(due) - 60 * grace_minutes;
    days = std::max(days.value_or(0), static_cast<int>((seconds + kDay - 1) / kDay));
  }
  return days;
}

Lateness without_a_time(const File& solution, const LatePolicy& policy) {
  if (solution.labelled_late.value_or(false)) {
    return {.days = 1,
            .doubt = "Canvas marks it late but gives no time, so it counts as one day late."};
  }
  if (solution.labelled_late.has_value() || !policy.has_times) return {};
  return {.doubt = "The download has no time for it, so it counts as on time."};
}

// A deadline that the instructor gives replaces both the rubric's and the platform's.
Lateness lateness_by(const Moment& due, const Files& files, const LatePolicy& policy) {
  if (const std::optional<int> days = days_after(files, due, policy.grace_minutes)) return {*days};
  if (!files.front().labelled_late.value_or(true)) return {};
  return {.doubt =
              "The download has no time to hold against the override's due, so it counts as on "
              "time; days_late says otherwise."};
}

Lateness lateness_for(const Mark& mark, const Answer& answer, const LatePolicy& policy) {
  const std::string& kata = answer.assigned->kata.name;
  const Override* days = mark.deciding(kata, &Override::days_late);
  const Override* due = mark.deciding(kata, &Override::due);
  if (days != nullptr && (due == nullptr || due->kata.empty())) return {days->days_late.value()};
  if (due == nullptr) return lateness_of(answer.choice.files, mark.student.deadline, policy);
  Moment moment = due->due.value();
  if (!moment.utc_offset_minutes) moment.utc_offset_minutes = policy.due.utc_offset_minutes;
  return lateness_by(moment, answer.choice.files, policy);
}

int slip_days_of(const Mark& mark, const LatePolicy& policy) {
  const Override* decided = mark.deciding("", &Override::slip_days);
  return decided != nullptr ? decided->slip_days.value()
                            : mark.student.slip_days.value_or(policy.slip_days);
}

double percent_for(int days_late, const Mark& mark, const LatePolicy& policy) {
  return std::min(std::max(days_late - slip_days_of(mark, policy), 0) * policy.percent_per_day,
                  policy.most_percent);
}

}  // namespace

Lateness lateness_of(const Files& files, const OwnDeadline& own, const LatePolicy& policy) {
  const std::optional<int> by_rubric = days_after(files, policy.due, policy.grace_minutes);
  if (!by_rubric) return without_a_time(files.front(), policy);
  const int days =
      std::min(*by_rubric,
               days_after(files, own.due.value_or(policy.due), policy.grace_minutes).value_or(0));
  if (days > 0 && own.is_in_doubt) {
    return {.doubt = fmt::format("It is {} late unless there was an extension, which cannot be "
                                 "told, so nothing is taken off.",
                                 counted(days, "day"))};
  }
  return {.days = days, .is_extended = days < *by_rubric};
}

void apply_late_policy(const Mark& mark, Answer& answer, const LatePolicy& policy,
                       std::vector<std::string>& looks) {
  const Lateness lateness = lateness_for(mark, answer, policy);
  answer.days_late = lateness.days;
  answer.is_extended = lateness.is_extended;
  if (!lateness.doubt.empty()) looks.push_back(lateness.doubt);
  if (!answer.score || lateness.days == 0) return;

  std::string late = counted(lateness.days, "day") + " late";
  if (const int slip_days = std::min(lateness.days, slip_days_of(mark, policy)); slip_days > 0)
    late += ", less " + counted(slip_days, "slip day");
  const double before = *answer.score;
  const double percent = percent_for(lateness.days, mark, policy);
  answer.late_penalty = in_hundredths(before * percent / 100);
  answer.score = in_hundredths(before - answer.late_penalty);
  if (answer.late_penalty == 0)
    return answer.arithmetic.push_back(late + ": nothing is taken off.");
  answer.arithmetic.push_back(fmt::format("{}: {}% of {} is taken off, which leaves {}.", late,
                                          score_text(percent), score_text(before),
                                          score_text(*answer.score)));
  if (mark.deciding(answer.assigned->kata.name, &Override::days_late) == nullptr)
    looks.push_back(fmt::format("{}: {} taken off.", late, score_text(answer.late_penalty)));
}

double percent_off(const Mark& mark, const LatePolicy& policy) {
  return percent_for(mark.days_late(), mark, policy);
}

// A slip day puts off the whole assignment, so it is spent once for all the katas.
void settle_slip_days(Mark& mark, const std::optional<LatePolicy>& policy) {
  if (!policy) {
    const auto is_about_time = [](const Override& one) {
      return one.days_late > 0 || one.due || one.slip_days;
    };
    if (std::ranges::any_of(mark.overrides, is_about_time))
      mark.looks.emplace_back(
          "An override is about lateness, but the rubric has no [late]: nothing is taken off.");
    return;
  }
  const int allowed = slip_days_of(mark, *policy);
  mark.slip_days_used = std::min(allowed, mark.days_late());
  if (allowed > 0 || policy->slip_days > 0 || mark.student.slip_days)
    mark.slip_days_left = allowed - mark.slip_days_used;
}

}  // namespace kata
