#include <fmt/format.h>

#include "outputs/results.hpp"
#include "report/text.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string score_line(const std::optional<double>& score, double most, bool overridden) {
  if (!score) return "no score yet";
  return fmt::format("{} of {}{}", score_text(score), score_text(most),
                     overridden ? ", set by your instructor" : "");
}

std::string total_line(const Mark& mark, const Rubric& rubric) {
  const Student& student = mark.student;
  if (student.standing == Standing::excused) return "excused";
  if (!mark.score && student.standing == Standing::test_student) return "none for a test student";
  if (!mark.score && student.has_earlier_grade) return "the one in the gradebook stands";
  if (mark.awaits_points) return "none until the points by hand are given";
  return score_line(mark.score, rubric.max_score(), mark.overridden);
}

std::string paragraph(const std::string& text) {
  constexpr std::size_t kWidth = 100;
  return text.empty() ? "" : wrapped(printable(text), kWidth) + "\n\n";
}

std::string report_text(const Answer& answer) {
  return answer.report ? to_text(*answer.report, Terminal{}, {.everything = true}) + "\n" : "";
}

}  // namespace

std::string feedback_text(const Answer& answer) {
  const AssignedKata& assigned = *answer.assigned;
  std::string heading = "== " + assigned.kata.name;
  if (answer.score || !answer.is_settled)
    heading += ": " + score_line(answer.score, assigned.points, answer.overridden);
  return paragraph(heading) + paragraph(answer.choice.cause) + report_text(answer) +
         paragraph(join(answer.arithmetic, "\n"));
}

std::string feedback_text(const Mark& mark, const Rubric& rubric) {
  const Student& student = mark.student;
  std::string text = paragraph(fmt::format("Feedback for {}\nScore: {}",
                                           student.name.empty() ? student.id : student.name,
                                           total_line(mark, rubric)));
  text += paragraph(join(mark.arithmetic, "\n"));
  if (mark.slip_days_left) {
    text += paragraph(fmt::format("Slip days: {} used here, {} left.", mark.slip_days_used,
                                  *mark.slip_days_left));
  }
  for (const std::string& comment : mark.comments) text += paragraph("Comment: " + comment);
  for (const Answer& answer : mark.answers) {
    if (student.standing == Standing::enrolled || answer.report) text += feedback_text(answer);
  }
  text.pop_back();
  return text;
}

std::string shared_feedback_text(const Mark& mark) {
  std::string text =
      paragraph("Feedback on your group's work. Your own score is in the gradebook.");
  for (const Answer& answer : mark.answers) text += report_text(answer);
  return text;
}

}  // namespace kata
