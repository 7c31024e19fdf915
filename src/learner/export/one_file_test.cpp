#include "export/one_file.hpp"

#include <gmock/gmock.h>

#include "files/files.hpp"
#include "intake/refusal.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string exported(const std::string& text, const std::string& header = "") {
  const ScratchDir folder;
  write_file(folder.path() / "a.cpp", text);
  write_file(folder.path() / "mine.h", header);
  return as_one_file(read_source(folder.path() / "a.cpp"),
                     find_entry_point("totalNQueens")->functions[0]);
}

TEST(OneFile, LeavesAJudgeSitesClassAsItIs) {
  const std::string text =
      "class Solution {\npublic:\n  int totalNQueens(int n) { return n; }\n};\n";
  EXPECT_EQ(exported(text), text);
  EXPECT_EQ(exported(text + "\nint main() {\n  if (true) { return 0; }\n}\n"), text);
}

TEST(OneFile, CallsAFunctionWhereverItIs) {
  EXPECT_THAT(exported("namespace q { int totalNQueens(int n) { return n; } }"),
              HasSubstr("return ::q::totalNQueens(n);"));
  EXPECT_THAT(exported("struct Mine { int totalNQueens(int n) { return n; } };"),
              HasSubstr("return ::Mine().totalNQueens(n);"));
}

TEST(OneFile, HoldsItsHeaders) {
  EXPECT_THAT(exported("#include \"mine.h\"\nint totalNQueens(int n) { return helper(n); }",
                       "#pragma once\nint helper(int n) { return n; }"),
              AllOf(HasSubstr("int helper(int n)"), Not(HasSubstr("#"))));
}

TEST(OneFile, NeedsTheFunction) { EXPECT_THROW(exported("int main() {}"), Refusal); }

}  // namespace
}  // namespace kata
