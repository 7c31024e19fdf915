// The platform's sheet, filled in with the marks.
#pragma once

#include "grade/output_folder.hpp"
#include "sheets/gradebook.hpp"

namespace kata {

// A blank or excused student's cell is left as it is. Adds to the results' notices and looks what
// the instructor should know before uploading.
Upload fill_sheet(const Roster& sheet, const GradeColumn& column, Results& results);

}  // namespace kata
