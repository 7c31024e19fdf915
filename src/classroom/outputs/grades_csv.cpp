// Our own sheets: grades.csv and changes.csv.
#include "outputs/results.hpp"
#include "sheets/table.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Cells = std::vector<std::string>;

std::string line_of(const Cells& cells) { return join(cells, ",") + "\r\n"; }

Cells header_for(const Rubric& rubric, bool with_slip_days) {
  Cells header{"id", "name", "score", "max_score"};
  for (const AssignedKata& assigned : rubric.katas) {
    for (const char* column : {"_score", "_verdict"})
      header.push_back(text_cell(assigned.kata.name + column));
  }
  for (const HandPart& part : rubric.by_hand) header.push_back(text_cell(part.name + "_score"));
  header.emplace_back("days_late");
  if (with_slip_days) header.emplace_back("slip_days_left");
  header.insert(header.end(), {"override", "needs_a_look"});
  return header;
}

Cells row_for(const Mark& mark, const Rubric& rubric, bool with_slip_days) {
  Cells row{text_cell(mark.student.id), text_cell(mark.student.name), score_text(mark.score),
            score_text(rubric.max_score())};
  for (const Answer& answer : mark.answers)
    row.insert(row.end(), {score_text(answer.score), outcome_of(answer)});
  for (const HandPart& part : rubric.by_hand)
    row.push_back(score_text(mark.by_hand.points_for(part)));
  row.push_back(mark.days_late() > 0 ? std::to_string(mark.days_late()) : "");
  if (with_slip_days) row.push_back(std::to_string(mark.slip_days_left.value_or(0)));
  Cells reasons;
  for (const Override& one : mark.overrides) {
    if (!one.reason.empty()) reasons.push_back(one.reason);
  }
  row.insert(row.end(), {text_cell(join(reasons, "; ")), text_cell(join(mark.looks, " "))});
  return row;
}

}  // namespace

std::string grades_csv(const Results& results) {
  const bool with_slip_days = std::ranges::any_of(
      results.marks, [](const Mark& mark) { return mark.slip_days_left.has_value(); });
  std::string text = line_of(header_for(results.rubric, with_slip_days));
  for (const Mark& mark : results.marks)
    text += line_of(row_for(mark, results.rubric, with_slip_days));
  return for_spreadsheets(text);
}

std::string changes_csv(std::string earlier, const Results& results, const std::string& time) {
  // A later row may need the byte order mark.
  if (earlier.empty())
    earlier = "\xEF\xBB\xBF" + line_of({"time", "id", "name", "before", "after", "why"});
  if (!earlier.ends_with('\n')) earlier += "\r\n";
  for (const Change& change : results.changes) {
    earlier +=
        line_of({time, text_cell(change.id), text_cell(change.name), score_text(change.before),
                 score_text(change.after), text_cell(change.why)});
  }
  return earlier;
}

}  // namespace kata
