#include "grade/upload.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace kata {

Upload fill_sheet(const Roster& sheet, const GradeColumn& column, Results& results) {
  const double most = results.rubric.max_score();
  const double scale = column.maximum.value_or(most) / most;
  std::map<std::size_t, double> scores;
  for (Mark& mark : results.marks) {
    if (!mark.student.sheet_row || !mark.score) continue;
    if (is_excused(sheet, column, *mark.student.sheet_row)) {
      mark.looks.emplace_back("The sheet has this student as excused, and that is left as it is.");
    } else {
      scores[*mark.student.sheet_row] = *mark.score * scale;
    }
  }
  const std::string name = sheet.file.filename();
  std::string notice = fmt::format("upload/{} has {} in the column '{}'", name,
                                   counted(std::ssize(scores), "grade"), column.title);
  if (scale != 1) notice += ", scaled to its maximum of " + score_text(column.maximum);
  if (!column.maximum)
    notice += fmt::format(", out of {} since the sheet states no maximum that can be read",
                          score_text(most));
  results.notices.push_back(notice + ".");
  if (sheet.header > 0) {
    results.notices.push_back(fmt::format(
        "{} has lines above its header. They are kept, but a platform may want them deleted.",
        name));
  }
  if (sheet.platform == Platform::canvas && results.rubric.late) {
    results.notices.emplace_back(
        "If the Canvas course has a late policy too, both penalties will apply.");
  }
  return {name, filled_in(sheet, column, scores)};
}

}  // namespace kata
