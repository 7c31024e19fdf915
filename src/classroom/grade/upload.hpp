// The platform's sheet: what it already says of each student, and the same filled in with the
// marks.
#pragma once

#include <string>
#include <vector>

#include "outputs/results.hpp"
#include "sheets/gradebook.hpp"

namespace kata {

// Notes who is excused, graded or waiting for a grade, since none of them may be given a zero for
// absence.
void read_held_grades(const Roster& sheet, const GradeColumn& column,
                      std::vector<Student>& students);

// The sheet by its name, with the feedback too where it has a column for that. The row of a blank,
// excused or locked student is left as it is, and so is any grade of one whose mark is kept. Adds
// to the looks each grade that changes or is left out, and to the notices what else to know.
Bundle fill_sheet(const Roster& sheet, const GradeColumn& column, Results& results);

}  // namespace kata
