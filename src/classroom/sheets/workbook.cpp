#include "sheets/workbook.hpp"

#include "files/errors.hpp"
#include "system/locations.hpp"
#include "system/process.hpp"
#include "text/text.hpp"

namespace kata {

std::vector<Worksheet> worksheets_of(const fs::path& workbook) {
  constexpr Seconds kLongestWait{30};
  constexpr std::size_t kMostOutputKept = 16 << 20;
  if (!find_program("xlsx2csv"))
    throw UsageError("to read a workbook, install the package xlsx2csv; or save it as CSV");
  // No cell can hold a form feed. Each sheet then opens with a line such as "\f 1 - Roster".
  const Finished run =
      run_to_end({.arguments = {"xlsx2csv", "--all", "--exclude_hidden_sheets", "--sheetdelimiter",
                                "\\f", "--dateformat", "%Y-%m-%d %H:%M", fs::absolute(workbook)},
                  .environment = {"PYTHONUTF8=1"}},
                 kLongestWait);
  if (run.timed_out || run.out.size() >= kMostOutputKept)
    throw UsageError("it is a workbook far larger than any class list; save the list as CSV");
  std::vector<Worksheet> sheets;
  for (const std::string& text : split(run.out, '\f')) {
    const std::size_t name = text.find(" - ");
    const std::size_t end = text.find('\n');
    if (name < end && end != std::string::npos)
      sheets.push_back({text.substr(name + 3, end - name - 3), text.substr(end + 1)});
  }
  if (!run.succeeded() || sheets.empty())
    throw UsageError(
        "it is a zip, but no .xlsx workbook that can be read; save it as .xlsx or CSV");
  return sheets;
}

}  // namespace kata
