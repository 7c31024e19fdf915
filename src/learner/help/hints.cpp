#include "help/hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/course.hpp"
#include "course/store.hpp"
#include "report/text.hpp"
#include "request/client.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string titled(const std::string& title, const std::string& body, const Terminal& terminal) {
  return terminal.paint(Colour::cyan, printable(title)) + "\n" + paragraph(body, "  ");
}

std::string numbered_hint(const Kata& kata, int number, const Terminal& terminal) {
  return titled(fmt::format("Hint {} of {} for {}", number, kata.hints.size(), kata.name),
                kata.hints[number - 1], terminal);
}

int hints_shown(const Kata& kata, const KataRecord& record) {
  return std::clamp(record.hints_shown, 0, static_cast<int>(kata.hints.size()));
}

std::optional<Lead> lead_in(const Workspace& workspace, const Kata& kata) {
  const Course course(workspace);
  if (course.lead(kata) || course.record(kata).diagnosis.empty() ||
      !hint_for_the_failure(course, kata).empty())
    return course.lead(kata);
  record_lead(workspace,
              check({.kata = kata,
                     .file = kata.solution(),
                     .looks_for_the_line = true,
                     .shows_progress = true}),
              0);
  return Course(workspace).lead(kata);
}

std::string next_of(Lead& lead, const Terminal& terminal) {
  if (lead.line > 0 && lead.shown < Lead::kLineShown) {
    lead.shown = Lead::kLineShown;
    return titled(fmt::format("Look at line {}", lead.line),
                  lead.explanation + (lead.diff.empty() ? "" : " The next hint is the fix."),
                  terminal) +
           '\n' + indented(printable(marked_context(lead.context, lead.line)), "  ");
  }
  if (lead.diff.empty() || lead.shown >= Lead::kFixShown) return "";
  lead.shown = Lead::kFixShown;
  return titled("The fix", "With this change it passes.", terminal) + '\n' +
         indented(printable(lead.diff), "  ");
}

}  // namespace

std::string hint_for_the_failure(const Course& course, const Kata& kata) {
  const KataRecord record = course.record(kata);
  if (course.stage(kata) != Stage::failing || record.diagnosis_shown) return "";
  for (const std::string& id : record.failed) {
    if (kata.hints_for.contains(id)) return kata.hints_for.at(id);
  }
  return "";
}

Hint take_hint(const Workspace& workspace, const Kata& kata, const Terminal& terminal) {
  const Stage stage = Course(workspace).stage(kata);
  const bool may_apply = stage == Stage::failing || stage == Stage::edited;
  const bool has_a_lead = may_apply && lead_in(workspace, kata);
  const std::string fitting = hint_for_the_failure(Course(workspace), kata);
  const int total = static_cast<int>(kata.hints.size());
  Hint hint{.is_last = true, .outlasts_an_edit = true};
  update_progress(workspace, [&](Progress& progress) {
    KataRecord& record = progress.katas[kata.name];
    if (!fitting.empty()) {
      record.diagnosis_shown = true;
      hint = {titled("For this failure", fitting, terminal)};
    } else if (const std::string text = has_a_lead ? next_of(record.lead, terminal) : "";
               !text.empty()) {
      hint = {text};
    } else if (hints_shown(kata, record) < total) {
      record.hints_shown = hints_shown(kata, record) + 1;
      hint = {numbered_hint(kata, record.hints_shown, terminal), record.hints_shown == total, true};
    }
  });
  if (hint.text.empty()) hint.text = hints_so_far(workspace, kata, terminal);
  return hint;
}

std::string hints_so_far(const Workspace& workspace, const Kata& kata, const Terminal& terminal) {
  if (kata.hints.empty()) return paragraph(kata.name + " has no hints.");
  const int shown = hints_shown(kata, Course(workspace).record(kata));
  if (shown == 0) return paragraph("You have taken no hints for " + kata.name + " yet.");
  std::vector<std::string> hints;
  for (int number = 1; number <= shown; ++number) {
    hints.push_back(numbered_hint(kata, number, terminal));
  }
  return join(hints, "\n");
}

}  // namespace kata
