#include <fmt/format.h>

#include "course/calendar.hpp"
#include "course/store.hpp"
#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "practice/commands.hpp"
#include "practice/overview.hpp"
#include "terminal/console.hpp"

namespace kata {
namespace {

int day_in(const std::string& date) {
  constexpr int kFurthest = 366;
  const std::optional<int> day = day_of(date);
  if (!day)
    throw UsageError(
        fmt::format("'{}' is no date; write it as year-month-day, as in 2027-01-31", date));
  if (*day < today()) throw UsageError(date + " is past");
  if (*day > today() + kFurthest) throw UsageError(date + " is more than a year away");
  return *day;
}

// A question that would have come back only after the interview comes back before it.
void set_interview_day(Progress& progress, int day) {
  progress.interview_day = day;
  for (auto& [id, card] : progress.cards) {
    const int asked = card.due_day - card.interval_days;
    card.interval_days = fitted_interval(card.interval_days, asked, day);
    card.due_day = asked + card.interval_days;
  }
}

int run_plan(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const std::optional<std::string> date = arguments.text("DATE");
  if (date && arguments.has("--clear")) throw UsageError("give either a date or --clear, not both");
  if (date || arguments.has("--clear")) {
    const int day = date ? day_in(*date) : 0;
    update_progress(workspace, [&](Progress& progress) { set_interview_day(progress, day); });
  }
  const Course course(workspace);
  if (const std::optional<Plan> plan = course.plan()) {
    show(todays_work(course, *plan, Terminal::standard_output()));
  } else {
    show("No interview's date is set.\n");
    show_next({{"plan DATE", "such as 2027-01-31"}});
  }
  return kPassed;
}

}  // namespace

Command plan_command() {
  return {.name = "plan",
          .summary = "Give your interview's date, and see what to do today",
          .parameters = {{"DATE", "The day of the interview, as year-month-day"},
                         {"--clear", "Forget the date"}},
          .examples = {"plan 2027-01-31", "plan"},
          .run = run_plan};
}

}  // namespace kata
