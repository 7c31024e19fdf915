#include "grade/staging.hpp"

#include "katas/workspace.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

void remove_prefix(Report& report, const std::string& prefix) {
  const auto clean = [&](std::string& text) {
    text = replace_all(replace_all(text, prefix, ""), shown_path(prefix), "");
  };
  for (CheckResult& check : report.checks) {
    clean(check.message);
    clean(check.detail);
  }
  for (std::string& note : report.notes) clean(note);
  if (report.mistake) clean(report.mistake->explanation);
  clean(report.raw);
}

}  // namespace

Report check_staged(CheckRequest request, const Files& files, const fs::path& folder) {
  for (const File& file : files) {
    // An archive can use one name for both a file and a folder. The solution comes first, and wins.
    std::error_code clash;
    fs::create_directories((folder / file.path).parent_path(), clash);
    if (clash == std::errc::not_a_directory || fs::exists(folder / file.path, clash)) continue;
    write_file(folder / file.path, read_file(file.stored, kLargestSource));
  }
  request.file = folder / files.front().path;
  request.header_root = folder;
  Report report = check(request);
  fs::remove_all(folder);
  remove_prefix(report, folder / "");
  report.file = files.front().path;
  report.fix.reset();  // No output has the mended file, so it is not worth storing.
  return report;
}

}  // namespace kata
