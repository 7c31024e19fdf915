#include "practice/overview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "course/calendar.hpp"
#include "practice/advice.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::pair<Colour, std::string> label_of(const Course& course, const Kata& kata) {
  if (course.is_rewriting(kata)) return {Colour::green, "rewriting"};
  switch (course.stage(kata)) {
    case Stage::not_started:
      return {Colour::dim, kata.optional ? "optional" : "not started"};
    case Stage::started:
      return {Colour::yellow, "started"};
    case Stage::edited:
      return {Colour::yellow, "edited"};
    case Stage::failing:
      return {Colour::red, "failing"};
    case Stage::passed:
      return {Colour::green, "passed"};
  }
  return {};
}

// The latest few, oldest first.
std::string times_in(const std::vector<Pass>& history) {
  constexpr std::size_t kMostShown = 6;
  std::vector<std::string> times;
  for (const Pass& pass : std::span(history).last(std::min(history.size(), kMostShown)))
    times.push_back(pass.seconds > 0 ? minutes_and_seconds(pass.seconds) : "untimed");
  return (history.size() > kMostShown ? "..., " : "") + join(times, ", ");
}

bool has_a_time(const std::vector<Pass>& history) {
  return std::ranges::any_of(history, [](const Pass& pass) { return pass.seconds > 0; });
}

}  // namespace

std::string times_of(const Course& course, const Kata& kata) {
  const std::vector<Pass> history = course.record(kata).history;
  return has_a_time(history) ? "Your times: " + times_in(history) + '\n' : "";
}

std::string todays_work(const Course& course, const Plan& plan, const Terminal& terminal) {
  const std::string date = date_of(course.interview_day());
  if (plan.days_left < 0) {
    return paragraph("Your interview was on " + date + '.') +
           to_text(std::vector<Step>{{"plan DATE", "for the next one"},
                                     {"plan --clear", "or do without"}},
                   terminal);
  }
  std::string text = plan.days_left == 0   ? "Your interview is today. Good luck."
                     : plan.days_left == 1 ? "Your interview is tomorrow."
                                           : fmt::format("Your interview is in {} days, on {}.",
                                                         plan.days_left, date);
  if (plan.katas_out_of_reach > 0)
    text += fmt::format(" That leaves no time for the last {}.",
                        counted(plan.katas_out_of_reach, "kata"));
  const std::vector<Step> steps = steps_of(plan, course);
  if (steps.empty()) return paragraph(text + " Today's work is done.");
  return paragraph(text + " For today:") + '\n' + to_text(steps, terminal);
}

std::string kata_table(const Course& course, const Kata* marked, const Terminal& terminal) {
  const std::vector<Kata>& katas = course.workspace().katas;
  std::size_t name_width = 0;
  std::size_t summary_width = 0;
  for (const Kata& kata : katas) {
    name_width = std::max(name_width, kata.name.size());
    summary_width = std::max(summary_width, kata.summary.size());
  }
  constexpr std::size_t kOtherColumns = 20;
  const bool summaries_fit = kOtherColumns + name_width + summary_width <= terminal.width;
  std::string text;
  for (std::string track; const Kata& kata : katas) {
    if (std::exchange(track, kata.track) != kata.track)
      text += (text.empty() ? "" : "\n") +
              (track.empty() ? "" : "  " + terminal.paint(Colour::bold, printable(track)) + '\n');
    const std::vector<Pass> history = course.record(kata).history;
    const auto [colour, label] = label_of(course, kata);
    const std::string name = printable(fmt::format("{} {:2} {:{}}", &kata == marked ? '>' : ' ',
                                                   kata.number, kata.name, name_width));
    text += fmt::format("{}  {}  {}\n", &kata == marked ? terminal.paint(Colour::bold, name) : name,
                        terminal.paint(colour, fmt::format("{:11}", label)),
                        has_a_time(history) ? "in " + times_in(history)
                                            : printable(summaries_fit ? kata.summary : kata.title));
  }
  return text;
}

std::string progress_bar(const Course& course, const Terminal& terminal) {
  constexpr int kBarWidth = 24;
  int required = 0;
  int passed = 0;
  for (const Kata& kata : course.workspace().katas) {
    if (kata.optional) continue;
    ++required;
    if (course.has_passed(kata)) ++passed;
  }
  const int filled = kBarWidth * passed / std::max(required, 1);
  return fmt::format("[{}{}] {} of {} passed\n",
                     terminal.paint(Colour::green, std::string(filled, '#')),
                     std::string(kBarWidth - filled, '-'), passed, required);
}

std::string introduction(const Kata& kata) {
  const std::string text = paragraph(fmt::format(
      "{}: {}", kata.title, kata.requirement ? kata.requirement->must_use : kata.summary + "."));
  return text + printable(fmt::format("\n  Read  {}\n  Edit  {}\n", shown_path(kata.lesson()),
                                      shown_path(kata.solution())));
}

}  // namespace kata
