#include "practice/advice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "request/client.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

Step work_on(const Kata& kata, const Course& course) {
  if (course.stage(kata) == Stage::not_started) return {"start " + kata.name, kata.title};
  return {"watch " + kata.name, "checks " + shown_path(kata.solution()) + " on every save"};
}

}  // namespace

std::optional<int> size_to_replay(const Kata& kata, const Report& report) {
  if (report.verdict == Verdict::not_started) return std::nullopt;
  if (kata.entry->replayed != Replayed::whole_tree) return std::nullopt;
  const CheckResult* failure = report.first_failure();
  const int n = failure == nullptr ? 0 : failure->n.value_or(0);
  return n >= 1 && n <= kLargestSteppedSize ? std::optional(n) : std::nullopt;
}

std::vector<Step> steps_of(const Plan& plan, const Course& course) {
  std::vector<Step> steps;
  steps.reserve(plan.to_write_again.size() + plan.to_learn.size());
  for (const Kata* kata : plan.to_write_again) {
    steps.push_back(course.is_rewriting(*kata)
                        ? work_on(*kata, course)
                        : Step{"reset " + kata->name + " --blank", "write it again from memory"});
  }
  for (const Kata* kata : plan.to_learn) steps.push_back(work_on(*kata, course));
  if (plan.questions > 0)
    steps.push_back(
        {fmt::format("quiz --count {}", plan.questions), "questions that are due or new"});
  if (plan.has_a_mock_interview) steps.push_back({"interview", "rehearse against the clock"});
  return steps;
}

Step next_step(const Course& course) {
  if (!course.workspace().belongs_to_user) return {"init DIR", "make a workspace to practise in"};
  const Kata* kata = course.to_do();
  const bool is_under_way = kata == &course.current() && course.stage(*kata) != Stage::not_started;
  if (const auto plan = course.plan(); plan && plan->days_left >= 0 && !is_under_way) {
    const std::vector<Step> steps = steps_of(*plan, course);
    if (!steps.empty()) return steps.front();
  }
  if (kata == nullptr) return {"interview", "all are passed: rehearse against the clock"};
  return work_on(*kata, course);
}

std::vector<Step> ways_to_investigate(const Target& target, const Report& report) {
  const std::string name_and_file = target.kata.name + " " + shell_word(target.file.string());
  std::vector<Step> steps;
  if (is_worth_a_search(target.kata, report) && !report.suspect)
    steps.push_back({"why " + target.as_typed(), "find the faulty line"});
  if (const std::optional<int> n = size_to_replay(target.kata, report)) {
    const std::string line = report.suspect ? fmt::format(" --line {}", report.suspect->line) : "";
    steps.push_back(
        {fmt::format("replay {} -n {}{}", name_and_file, *n, line), "see it on the board"});
  }
  if (report.reproduction) {
    steps.push_back({"debug " + target.as_typed(), "open gdb on the failing call"});
  }
  if (!report.raw.empty()) {
    steps.push_back(
        {fmt::format("check {} --raw", target.as_typed()),
         report.verdict == Verdict::compile_error ? "all the compiler said" : "the full report"});
  }
  return steps;
}

std::string to_text(const std::vector<Step>& steps, const Terminal& terminal,
                    const std::string& label) {
  constexpr std::size_t kWidestAligned = 32;
  constexpr std::string_view kMargin = "      ";
  std::size_t width = 0;
  for (const Step& step : steps) {
    if (step.command.size() <= kWidestAligned) width = std::max(width, step.command.size());
  }
  std::string text;
  for (const Step& step : steps) {
    const std::string command =
        printable(fmt::format("{} {:{}}", command_name(), step.command, width));
    // As a shell comment, so that a whole line can be pasted.
    const std::string purpose = "  # " + printable(step.purpose);
    const bool fits = kMargin.size() + command.size() + purpose.size() <= terminal.width;
    text += fmt::format(
        "{}{}{}{}\n", text.empty() ? label + " " : kMargin, terminal.paint(Colour::bold, command),
        fits ? "" : fmt::format("\n{}", kMargin), terminal.paint(Colour::dim, purpose));
  }
  return text;
}

void show_next(const std::vector<Step>& steps) {
  if (!steps.empty()) show("\n" + to_text(steps, Terminal::standard_output()));
}

}  // namespace kata
