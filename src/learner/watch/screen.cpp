#include "watch/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/solutions.hpp"
#include "practice/advice.hpp"
#include "practice/overview.hpp"
#include "practice/statement.hpp"
#include "report/text.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Keys = std::vector<std::pair<std::string, std::string>>;

std::string key_line(const Keys& keys, const Terminal& terminal) {
  std::vector<std::string> parts;
  for (const auto& [key, action] : keys) {
    parts.push_back(terminal.paint(Colour::bold, key) + ":" + printable(action));
  }
  return join(parts, "  ") + "\n";
}

std::string after_a_pass(const Course& course, const Kata& kata, const Terminal& terminal) {
  const Kata* next = course.next_after(kata);
  const std::string onward = next == nullptr ? "That was the last kata."
                                             : fmt::format("Keep polishing, or press n for {}: {}.",
                                                           next->name, next->title);
  std::vector<Step> steps{{"quiz " + kata.name, "what an interviewer would ask about it"}};
  if (!references_of(kata).empty()) {
    steps.insert(steps.begin(), {"solution " + kata.name, "compare with the reference"});
  }
  if (next == nullptr) steps.insert(steps.begin(), next_step(course));
  return times_of(course, kata) + paragraph(onward) + to_text(steps, terminal, "Also:");
}

std::string body(const Course& course, const WatchState& state, const Terminal& terminal) {
  const Kata& kata = *state.kata;
  const std::string file = shown_path(kata.solution());
  if (state.file_missing) return paragraph(file + " is missing. Press r to start it afresh.");
  if (!state.report) return paragraph("Checking " + file + " ...");
  const Report& report = *state.report;
  if (report.verdict == Verdict::not_started) {
    return (course.is_rewriting(kata) && fs::is_empty(kata.solution())
                ? paragraph(problem_statement(kata))
                : introduction(kata)) +
           "\nNot written yet. Each time you save, the verdict appears here.\n";
  }
  const std::string advice =
      report.verdict == Verdict::passed ? after_a_pass(course, kata, terminal)
      : state.is_searching
          ? "Looking for the faulty line...\n"
          : to_text(ways_to_investigate({kata, file, true}, report), terminal, "Also:");
  // A hint needs the room more.
  return to_text(report, terminal) + (advice.empty() || !state.aside.empty() ? "" : "\n" + advice);
}

std::size_t lines_in(const std::string& text) { return std::ranges::count(text, '\n'); }

// The top matters most, and would scroll away in a small panel. The empty lines go first.
std::string fitted(const std::string& text, std::size_t room, const Terminal& terminal) {
  if (lines_in(text) <= room) return text;
  std::vector<std::string> lines = split(text, '\n');
  std::erase(lines, "");
  if (lines.size() > room) {
    lines.resize(room);
    lines.back() = terminal.paint(Colour::dim, "(A taller window shows the rest.)");
  }
  return join(lines, "\n") + '\n';
}

// The list scrolls, to keep the marked kata in view.
std::string around_the_mark(const std::string& table, std::size_t room) {
  std::vector<std::string> lines = split(table, '\n');
  const auto is_marked = [](const std::string& line) { return contains(line.substr(0, 8), "> "); };
  const std::size_t marked = std::ranges::find_if(lines, is_marked) - lines.begin();
  lines.erase(lines.begin(),
              lines.begin() + static_cast<std::ptrdiff_t>(std::max(marked + 1, room) - room));
  lines.resize(std::min(lines.size(), room));
  return join(lines, "\n") + '\n';
}

}  // namespace

std::string watch_screen(const Course& course, const WatchState& state, const Terminal& terminal) {
  constexpr std::size_t kLinesBelow = 4;  // A gap, the bar, the keys and the cursor.
  constexpr std::size_t kFewestLines = 4;
  const std::size_t room =
      terminal.height == 0
          ? SIZE_MAX
          : std::max(terminal.height, kLinesBelow + 2 * kFewestLines) - kLinesBelow;
  if (state.selected != nullptr) {
    return around_the_mark(kata_table(course, state.selected, terminal), room) + "\n" +
           progress_bar(course, terminal) +
           key_line({{"up/down", "choose"},
                     {"Enter", "open"},
                     {"0-9", "open by number"},
                     {"l", "back"},
                     {"q", "quit"}},
                    terminal);
  }
  Keys keys{{"h", "hint"}, {"l", "list"}};
  if (state.kata->entry->functions.size() == 1) keys.insert(keys.begin() + 1, {"x", "run"});
  if (const Kata* next = course.next_after(*state.kata)) {
    const bool passed = course.stage(*state.kata) == Stage::passed;
    keys.emplace_back("n", (passed ? "next, " : "skip to ") + next->name);
    if (passed && course.stage(*next) == Stage::not_started && builds_on(*next, *state.kata)) {
      keys.emplace_back("c", "next, from this code");
    }
  }
  keys.insert(keys.end(), {{"r", "recheck"}, {"q", "quit"}});
  const std::string aside = state.aside.empty() || !state.run.empty()
                                ? ""
                                : fitted("\n" + state.aside, room - kFewestLines, terminal);
  return fitted(state.run.empty() ? body(course, state, terminal) : state.run,
                room - lines_in(aside), terminal) +
         aside + "\n" + progress_bar(course, terminal) + key_line(keys, terminal);
}

}  // namespace kata
