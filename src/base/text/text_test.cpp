#include "text/text.hpp"

#include <gmock/gmock.h>

namespace kata {
namespace {

using ::testing::ElementsAre;

TEST(Text, SplitsWithoutATrailingEmptyPart) {
  EXPECT_THAT(split("a\n\nb\n", '\n'), ElementsAre("a", "", "b"));
}

TEST(Text, GroupsThousands) {
  EXPECT_EQ(with_commas(15720), "15,720");
  EXPECT_EQ(with_commas(-123), "-123");
  EXPECT_EQ(with_commas(-1234567), "-1,234,567");
}

TEST(Text, DefusesEscapeCodesAndBrokenBytesButKeepsUnicode) {
  EXPECT_EQ(printable("\x1b[2J♛\xff\r\xc2\x9b\n"), "\\x1b[2J♛\\xff\\x0d\\xc2\\x9b\n");
}

TEST(Text, GivesAScoreNoNeedlessDigits) {
  EXPECT_EQ(score_text(100), "100");
  EXPECT_EQ(score_text(0), "0");
  EXPECT_EQ(score_text(66.666), "66.67");
}

TEST(Text, ShortensBetweenCharacters) { EXPECT_EQ(shortened("a♛b", 2), "a..."); }

TEST(Text, TakesWholeCharactersAndBrokenBytesOneByOne) {
  std::string_view text = "♛\xe2\x99.";
  for (const std::string_view expected : {"♛", "\xe2", "\x99", ".", ""})
    EXPECT_EQ(take_character(text), expected);
}

TEST(Text, WrapsAtSpaces) { EXPECT_EQ(wrapped("one two three four", 9), "one two\nthree\nfour"); }

}  // namespace
}  // namespace kata
