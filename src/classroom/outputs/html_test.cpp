#include "outputs/html.hpp"

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(ProseHtml, TurnsBackticksIntoCodeAndEscapesBoth) {
  EXPECT_EQ(prose_html("<b> `a < b` and `c`."),
            "&#60;b&#62; <code>a &#60; b</code> and <code>c</code>.");
}

TEST(ProseHtml, LeavesABacktickWithoutAPartner) {
  EXPECT_EQ(prose_html("in `f' see `g` `"), "in `f&#39; see <code>g</code> `");
}

TEST(ProseHtml, ShowsAnOverrideOfDirectionInsteadOfObeyingIt) {
  EXPECT_THAT(prose_html("a\xE2\x80\xAE"
                         "b"),
              Not(HasSubstr("&#8238;")));  // NOLINT(misc-misleading-bidirectional)
}

TEST(Comments, AreOneLineOfAsciiWithoutQuotes) {
  EXPECT_THAT(comments_with("Zoë \"Q\"\\\n<i>\n", ""),
              HasSubstr("<br>Zo&#235; &#34;Q&#34;&#92;<br>&#60;i&#62;<br>"));
}

TEST(Comments, KeepWhatAPersonWroteAndReplaceOurOwn) {
  const std::string first = comments_with("old [End of the feedback] old", "<p>Before</p>");
  const std::string second = comments_with("new", first + "<p>After</p>");
  EXPECT_EQ(second, comments_with("new", "<p>Before</p><p>After</p>"));
  EXPECT_THAT(second, StartsWith("<p>Before</p><p>After</p><pre>"));
}

TEST(Comments, AreReplacedEvenIfTheExportDroppedTheMarkup) {
  EXPECT_EQ(comments_with("new", "Well done. [Feedback from the grader]old[End of the feedback]"),
            comments_with("new", "Well done. "));
}

}  // namespace
}  // namespace kata
