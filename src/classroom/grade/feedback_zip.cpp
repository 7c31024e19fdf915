#include "grade/feedback_zip.hpp"

#include <fmt/format.h>

#include "text/text.hpp"

namespace kata {

Bundle feedback_zips(Results& results) {
  std::map<std::string, std::vector<const Mark*>> by_address;
  std::vector<std::string> unreached;
  for (const Mark& mark : results.marks) {
    if (!mark.student.return_address.empty()) {
      by_address[mark.student.return_address].push_back(&mark);
    } else if (mark.score && !mark.student.files.empty()) {
      unreached.push_back(mark.student.id);
    }
  }
  Bundle all;
  Bundle regraded;
  for (const auto& [address, marks] : by_address) {
    // Without a score it is not final, and Canvas would keep it beside the one that is.
    if (std::ranges::none_of(marks, [](const Mark* mark) { return mark->score.has_value(); }))
      continue;
    const std::string text = marks.size() == 1 ? feedback_text(*marks[0], results.rubric)
                                               : shared_feedback_text(*marks[0]);
    all[address] = address.ends_with(".zip") ? as_zip({{"feedback.txt", text}}) : text;
    if (!std::ranges::all_of(marks, &Mark::is_kept)) regraded[address] = all[address];
  }
  if (all.empty()) return {};

  Bundle zips{{"feedback.zip", as_zip(all)}};
  std::string notice = fmt::format("upload/feedback.zip has the feedback on {}",
                                   counted(std::ssize(all), "submission"));
  if (!regraded.empty() && regraded.size() < all.size()) {
    zips["feedback-regraded.zip"] = as_zip(regraded);
    notice += fmt::format(", and feedback-regraded.zip on the {} graded now", regraded.size());
  }
  if (!unreached.empty())
    notice += ". A zip cannot reach these, so send theirs from feedback/: " + some_of(unreached);
  results.notices.push_back(notice + '.');
  return zips;
}

}  // namespace kata
