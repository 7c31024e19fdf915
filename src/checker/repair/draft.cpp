#include "repair/draft.hpp"

#include "compile/library.hpp"
#include "intake/versions.hpp"
#include "repair/diff.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

Source source_of(const CheckRequest& request, const std::string& text) {
  const ScratchDir scratch;
  write_file(scratch.path() / "draft.cpp", text);
  return only_version(
      read_submission(request.file, request.header_root, scratch.path() / "draft.cpp"),
      request.version);
}

}  // namespace

Draft::Draft(const CheckRequest& request, std::string text)
    : text_(std::move(text)), source_(source_of(request, text_)), syntax_(source_) {}

std::string Draft::text_with(const Edit& edit) const {
  std::vector<Hunk> hunks =
      hunks_between(syntax_.text, with_replacements(syntax_.text, edit.changes));
  for (Hunk& hunk : hunks) {
    for (std::string& line : hunk.added) line.erase(line.find_last_not_of(" \t") + 1);
    std::erase(hunk.added, "");  // What a deleted statement leaves.
  }
  return with_hunks(text_, hunks);
}

Report check_text(CheckRequest request, const std::string& text) {
  const ScratchDir scratch;
  request.stand_in = scratch.path() / "draft.cpp";
  request.version = 0;
  write_file(request.stand_in, text);
  return check(request);
}

}  // namespace kata
