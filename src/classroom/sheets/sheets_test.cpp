#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sheets/gradebook.hpp"
#include "sheets/names.hpp"
#include "sheets/table.hpp"

namespace kata {
namespace {

// Model: a table written cell by cell is read back with each cell's value and place.
RC_GTEST_PROP(Table, FindsEachCellWhereItWasWritten, ()) {
  const auto any_value =
      rc::gen::container<std::string>(rc::gen::elementOf(std::string("a ,;\"\r\n")));
  const auto values = *rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(any_value));
  std::string text;
  for (const std::string& value : values) {
    if (!text.empty()) text += *rc::gen::element<std::string>(";", "\n", "\r\n", "\r", "\n\n");
    text += quoted_cell(value);
  }
  std::vector<std::string> read;
  for (const Row& row : parse_table(text, ';').rows) {
    for (const Cell& cell : row.cells) {
      RC_ASSERT(text.substr(cell.begin, cell.end - cell.begin) == quoted_cell(cell.value));
      read.push_back(cell.value);
    }
  }
  RC_ASSERT(read == values);
}

TEST(TextCell, DisarmsFormulasAndSeparators) {
  EXPECT_EQ(text_cell("Ada"), "Ada");
  EXPECT_EQ(text_cell("a;b"), "\"a;b\"");
  EXPECT_EQ(text_cell("=1+\"2\""), "\"'=1+\"\"2\"\"\"");
  EXPECT_EQ(text_cell("\t@x"), "\"' @x\"");
  EXPECT_EQ(text_cell("＝1"), "\"'＝1\"");
}

TEST(Names, AreComparedWithoutCaseOrPunctuation) {
  EXPECT_EQ(squashed("O'Neil, ZOE\u0308"), "oneilzoë");
  EXPECT_EQ(squashed("ПЁТР 李"), "пётр李");
  EXPECT_EQ(without_accents("zoë"), "zoe");
}

}  // namespace
}  // namespace kata
