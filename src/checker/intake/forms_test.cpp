#include "intake/forms.hpp"

#include <gmock/gmock.h>

#include "files/files.hpp"
#include "intake/linkage.hpp"
#include "intake/prose.hpp"
#include "intake/refusal.hpp"
#include "intake/versions.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

Source source_with(std::string_view text) {
  const ScratchDir scratch;
  write_file(scratch.path() / "a.cpp", text);
  return read_source(scratch.path() / "a.cpp");
}

const EntryPoint& solving() { return *find_entry_point("solveNQueens"); }

// A guess ends in a question mark.
std::vector<std::string> forms_in(std::string_view text) {
  std::vector<std::string> names;
  for (const auto& [form, is_a_guess] : forms_of(source_with(text), solving())) {
    names.emplace_back(
        trim(std::string(name_of(form.kind)) + ' ' + form.function + (is_a_guess ? "?" : "")));
  }
  return names;
}

TEST(Forms, BeginWithTheKatasOwnSignatureUnlessItCannotFit) {
  const std::string main = "int main() { run(); }";
  EXPECT_EQ(forms_in("vector<vector<string>> solveNQueens(int n) {}" + main)[0], "signature");
  EXPECT_EQ(forms_in("Boards solveNQueens(int n) {}" + main)[0], "signature");
  EXPECT_EQ(forms_in("vector<vector<int>> solveNQueens(int n) {}" + main)[0],
            "function solveNQueens");
  EXPECT_THAT(forms_in("void solveNQueens(int n) {}" + main),
              ElementsAre("program main", "printing-function solveNQueens?", "signature"));
}

TEST(Forms, TakeAnyNameWhereOnlyOneFunctionCanBeMeant) {
  const std::string helper = "vector<int> blank(int n) {} void go(int row) { go(row + 1); }";
  EXPECT_THAT(
      forms_in(helper + "vector<vector<int>> all(int n) { blank(n); go(0); } int main() {}"),
      ElementsAre("function all", "signature"));
  EXPECT_THAT(forms_in(helper + "vector<vector<int>> queens(int n) { go(0); }"),
              ElementsAre("function queens?", "function blank?", "signature"));
}

TEST(Forms, DoNotReadAnotherKatasEntryPointAsThisOnes) {
  EXPECT_THAT(forms_in("int totalNQueens(int n) {}"), ElementsAre("signature"));
}

TEST(Rename, IsAdvisedOnlyWhereItWouldWork) {
  const auto refusal_of = [](std::string_view text) -> std::string {
    try {
      refuse_absent(solving().functions[0], solving(), outline_of(source_with(text)));
    } catch (const NoEntryPoint& refusal) {
      return refusal.what();
    }
  };
  EXPECT_THAT(refusal_of("vector<vector<string>> solveNQueen(int n) {}"), HasSubstr("rename"));
  EXPECT_THAT(refusal_of("bool solveNQueen(int n) {}"), Not(HasSubstr("rename")));
  EXPECT_THAT(refusal_of("vector<vector<string>> solveNQueen(int n, int row) {}"),
              Not(HasSubstr("rename")));
}

std::string tidied(const std::string& text) {
  std::vector<std::string> notes;
  const std::string result = without_prose(text, notes);
  EXPECT_EQ(notes.empty(), result == text);
  EXPECT_EQ(result.size(), text.size());
  return std::string(trim(result));
}

TEST(Prose, AroundTheCodeIsLeftOut) {
  EXPECT_EQ(tidied("# 51. N-Queens\nIt's hard (n <= 9).\n```cpp\nint f() {}\n```\nOutput: 1 2"),
            "int f() {}");
  EXPECT_EQ(tidied("using bits we go fast\n#include <x>\n"), "#include <x>");
}

TEST(Prose, IsNothingThatMayBeCode) {
  for (const char* text :
       {"usign namespace std;\nint f() {}", "include <x>\nint f() {}", "int f() {\nreturn 1;\nx",
        "vector<int>\nf() {}\nint g()", "No code at all"}) {
    EXPECT_EQ(tidied(text), text);
  }
}

TEST(Versions, AreEachLeftAloneOnTheirOwnLines) {
  const Source source = source_with(
      "#pragma GCC optimize(\"O3\")\nclass Solution { int a; };\nint b;\nstruct Solution {\nint c; "
      "};");
  ASSERT_EQ(versions_in(source).size(), 2);
  const std::vector<std::string> lines = split(only_version(source, 2).files[0].text, '\n');
  EXPECT_EQ(trim(lines.at(1)), ";");
  EXPECT_EQ(lines.at(4), "int c; };");
  EXPECT_FALSE(only_version(source, 1).mentions("c"));
  EXPECT_TRUE(
      versions_in(source_with("#if A\nclass Solution {};\n#else\nclass Solution {};\n#endif"))
          .empty());
}

std::string linked_to(const std::vector<NamedText>& used, const std::vector<NamedText>& others) {
  const NamedText* next = next_to_link(used, others);
  return next == nullptr ? "" : next->path.string();
}

TEST(Linkage, TakesTheFileThatDefinesWhatIsMissing) {
  const NamedText main{"main.cpp", "#include \"board.h\"\nint main() {}"};
  const NamedText header{"board.h", "struct Board { bool is_safe(int column); };"};
  const std::string definition = "#include \"board.h\"\nbool Board::is_safe(int) {}";
  const NamedText old{"a_copy.cpp", definition};
  const NamedText board{"board.cpp", definition};
  EXPECT_EQ(linked_to({main, header}, {old, board, main}), "board.cpp");
  EXPECT_EQ(linked_to({main, header, board}, {old, board, main}), "");
}

TEST(Linkage, NeverTakesAnotherSolution) {
  const NamedText reference{"reference.cpp", "bool is_safe() {} Boards solveNQueens(int n) {}"};
  EXPECT_EQ(linked_to({{"solution.cpp", "Boards solveNQueens(int n);"}}, {reference}), "");
  EXPECT_EQ(linked_to({{"solution.cpp", "bool is_safe(); int main() {}"}}, {reference}), "");
}

}  // namespace
}  // namespace kata
