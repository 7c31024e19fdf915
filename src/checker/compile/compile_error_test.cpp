#include "compile/compile_error.hpp"

#include <gmock/gmock.h>

#include "kit/compiler.hpp"

namespace kata {
namespace {

using ::testing::HasSubstr;

CompileError error_in(const std::string& output) {
  const Source source{.files = {{"mine.cpp", "solution.cpp", "int a\nint b;\n"}}};
  return explain_compile_error(source, all_entry_points().front(), output);
}

TEST(CompileError, PointsAtCodeWhateverItSays) {
  EXPECT_TRUE(points_at_code("solution.cpp:1:2: error: #error No space left on device\n"));
  EXPECT_TRUE(points_at_code("solution.cpp:1:9: fatal error: a.h: No such file or directory\n"));
  EXPECT_TRUE(points_at_code("In file included from unit.cpp:2:\n/usr/a.h:3: error: no match\n"));
}

TEST(CompileError, ThatAMachineCanCausePointsAtNone) {
  for (const char* output : {"", "cc1plus: out of memory allocating 65536 bytes\n",
                             "solution.cpp:9:1: fatal error: error writing to -: Broken pipe\n",
                             "g++: fatal error: Killed signal terminated program cc1plus\n",
                             "collect2: error: ld returned 1 exit status\n",
                             "    1 | // solution.cpp:1:2: error: only quoted\n"}) {
    EXPECT_FALSE(points_at_code(output)) << output;
  }
}

TEST(CompileError, NamesTheLearnersLineAndFile) {
  const CompileError error = error_in("solution.cpp:2:1: error: expected ';' before 'int'\n");
  EXPECT_EQ(error.failure.line, 2);
  EXPECT_THAT(error.failure.message, HasSubstr("A semicolon is missing"));
  EXPECT_THAT(error.raw, HasSubstr("mine.cpp:2:1"));
  EXPECT_TRUE(error.is_final);
}

TEST(CompileError, InALibraryTemplateIsAtTheLineThatAskedForIt) {
  const CompileError error = error_in(
      "/usr/algo.h: In instantiation of 'void std::sort()':\n"
      "solution.cpp:1:5:   required from here\n/usr/algo.h:90:7: error: no match for "
      "'operator-'\n");
  EXPECT_EQ(error.failure.line, 1);
  EXPECT_FALSE(error.is_final);
}

TEST(Compiler, ComparesVersionsAsNumbers) {
  const Compiler old{.version_text = "g++ (Ubuntu 9.4.0-1ubuntu1) 9.4.0\nCopyright 2019.1"};
  EXPECT_EQ(old.major_version(), 9);
  EXPECT_EQ(old.name(), "g++ 9.4.0");
}

}  // namespace
}  // namespace kata
