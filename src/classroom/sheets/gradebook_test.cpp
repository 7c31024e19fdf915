#include "sheets/gradebook.hpp"

#include <gtest/gtest.h>

#include "files/errors.hpp"
#include "system/storage.hpp"

namespace kata {
namespace {

Roster sheet_of(const std::string& text) {
  const ScratchDir folder;
  write_file(folder.path() / "sheet.csv", text);
  return read_roster(folder.path() / "sheet.csv");
}

Roster moodle_out_of(const std::string& maximum) {
  return sheet_of(
      "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n"
      "Participant 7,Ada King,Submitted for grading,,\"" +
      maximum + "\",Yes\n");
}

Roster canvas_with(const std::string& titles, const std::string& maxima,
                   const std::string& grades) {
  return sheet_of("Student,ID,SIS User ID,SIS Login ID,Section," + titles +
                  "\n    Points Possible,,,,," + maxima + "\n\"King, Ada\",7,s7,ada,A," + grades +
                  "\n");
}

TEST(GradeColumn, OnMoodleHasAsManyDecimalsAsTheCourseSet) {
  for (const char* maximum : {"100", "100.0", "100.00", "100.000", "100,000", "100.00000"})
    EXPECT_EQ(find_grade_column(moodle_out_of(maximum), {}).maximum, 100) << maximum;
}

TEST(GradeColumn, ElsewhereMayGroupThousands) {
  EXPECT_EQ(find_grade_column(canvas_with("Queens (1)", "\"1,000\"", ""), {}).maximum, 1000);
}

TEST(GradeColumn, IsTheOneAboutQueensUnlessAnotherIsNamed) {
  const Roster sheet = canvas_with("Lists (1),N-Queens (2)", "10,20", "9,");
  EXPECT_EQ(find_grade_column(sheet, {}).title, "N-Queens (2)");
  EXPECT_EQ(find_grade_column(sheet, "lists").title, "Lists (1)");
  EXPECT_THROW(find_grade_column(sheet, "trees"), UsageError);
}

TEST(GradeColumn, IsNotGuessedWhereItHoldsAnotherSubjectsGrades) {
  EXPECT_EQ(find_grade_column(canvas_with("Lab 3 (1)", "10", ""), {}).title, "Lab 3 (1)");
  EXPECT_THROW(find_grade_column(canvas_with("Lab 3 (1)", "10", "9"), {}), UsageError);
}

TEST(FilledSheet, UsesTheSheetsOwnDecimalMark) {
  const Roster sheet = moodle_out_of("100,000");
  const GradeColumn column = find_grade_column(sheet, {});
  const std::string filled = filled_in(sheet, {{1, {{column.index, grade_text(column, 62.5)}}}});
  EXPECT_NE(filled.find(",\"62,5\",\"100,000\","), std::string::npos) << filled;
}

}  // namespace
}  // namespace kata
