#include "submissions/online_text.hpp"

#include <gtest/gtest.h>

#include "submissions/test_course.hpp"

namespace kata {
namespace {

TEST(TextOfPage, HasALineForEachParagraphAndBreak) {
  EXPECT_EQ(
      text_of_page("<p>#include &lt;set&gt;</p>\n<p>// é<br>\n&nbsp; a <b>&amp;&amp;</b> b;</p>"),
      "#include <set>\n// é\n  a && b;\n");
}

TEST(TextOfPage, KeepsPreformattedLinesAndLeavesOutTheHeading) {
  EXPECT_EQ(text_of_page("<html><head><title>T</title></head><body><h1>Queens: Ada</h1>"
                         "<pre><code>a;\n\n  b;</code></pre></body></html>"),
            "a;\n\n  b;\n");
}

TEST(TextBox, BecomesASourceFileOnlyIfItHoldsCode) {
  TestCourse course;
  File note = course.file("text.html", "<p>See the attached file.</p>");
  File code = course.file("text.html", "<p>int f() { return 1 &lt; 2; }</p>");
  take_code_from_page(Platform::canvas, note, course.folder() / "note");
  take_code_from_page(Platform::canvas, code, course.folder() / "code");
  EXPECT_EQ(note.path, "text.html");
  EXPECT_EQ(code.path, "text.cpp");
  EXPECT_EQ(source_of(code), "int f() { return 1 < 2; }\n");
}

}  // namespace
}  // namespace kata
