#include "compile/retry.hpp"

#include <gtest/gtest.h>

#include "system/storage.hpp"

namespace kata {
namespace {

bool is_tried(Dialect next, const std::string& code, const std::string& error) {
  const ScratchDir folder;
  write_file(folder.path() / "a.cpp", code);
  return may_mend(next, "solution.cpp:1:1: error: " + error + '\n',
                  read_source(folder.path() / "a.cpp"),
                  {.prelude = "int count; class ifstream;",
                   .whole = "namespace std {} int count; class ifstream {}; class regex;"});
}

TEST(Retry, NoDialectHasAMisspeltName) {
  for (const Dialect next : {Dialect::judge_site, Dialect::whole_library, Dialect::standalone}) {
    EXPECT_FALSE(is_tried(next, "int a = coun;", "'coun' was not declared in this scope"));
    EXPECT_FALSE(is_tried(next, "int a = coun;", "use of undeclared identifier 'coun'"));
    EXPECT_TRUE(is_tried(next, "std::regex a;", "'regex' in namespace 'std' does not name a type"));
  }
  EXPECT_TRUE(
      is_tried(Dialect::class_body, "int a = coun;", "'coun' was not declared in this scope"));
}

TEST(Retry, TheWholeLibraryIsForWhatThePreludeLacks) {
  const Dialect whole = Dialect::whole_library;
  EXPECT_TRUE(is_tried(whole, "int f() { regex a; }", "'regex' was not declared in this scope"));
  EXPECT_TRUE(is_tried(whole, "ifstream in;", "aggregate 'std::ifstream in' has incomplete type"));
  EXPECT_TRUE(
      is_tried(whole, "struct A : regex<A> {};", "expected template-name before '<' token"));
  EXPECT_FALSE(is_tried(whole, "int a = (count;", "expected ')' before '}' token"));
}

TEST(Retry, FewerHeadersMayEndAClash) {
  EXPECT_TRUE(is_tried(Dialect::standalone, "int count; int a = count;",
                       "reference to 'count' is ambiguous"));
}

}  // namespace
}  // namespace kata
