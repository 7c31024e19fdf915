#include "marking/by_hand.hpp"

#include <gmock/gmock.h>

#include "files/errors.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class HandSheet : public testing::Test {
 protected:
  std::map<std::string, ByHand> read(const std::string& text) const {
    write_file(folder.path() / "by_hand.csv", text);
    return read_hand_sheet(folder.path() / "by_hand.csv", parts, students);
  }

  ScratchDir folder;
  std::vector<HandPart> parts{{"style", 10}};
  std::vector<Student> students{{"007", "Zoë King"}, {"bo", "Bo"}, {"-x", "Minus"}};
};

TEST_F(HandSheet, GivesNothingWhileItIsBlank) {
  for (const auto& [id, given] : read(blank_hand_sheet(parts, students)))
    EXPECT_EQ(given, ByHand{}) << id;
}

TEST_F(HandSheet, IsReadAsASpreadsheetSavesIt) {
  const auto given = read(
      "id;name;Style;Comments\r\nBO;Bo;0\r\n7;Zo\xEB King;7,5;\"Good;\nshort\"\r\n'-x;Minus;1\r\n");
  EXPECT_EQ(given.at("007"), (ByHand{{{"style", 7.5}}, "Good;\nshort"}));
  EXPECT_EQ(given.at("bo"), (ByHand{{{"style", 0}}}));
  EXPECT_EQ(given.at("-x"), (ByHand{{{"style", 1}}}));
}

TEST_F(HandSheet, RefusesWhatWouldBeAWrongGrade) {
  for (const auto& [rows, cause] :
       {std::pair("bo,11", "from 0 to 10"), std::pair("bo,-1", "'-1'"), std::pair("bo,A", "'A'"),
        std::pair("bo,.", "'.'"), std::pair("cy,3", "no student has the id 'cy'"),
        std::pair("bo,3\nbo,4", "two rows")}) {
    const std::string text = std::string("id,style\n") + rows;
    EXPECT_THAT([&] { read(text); }, ThrowsMessage<UsageError>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace kata
