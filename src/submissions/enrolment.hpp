// Joins the students of a download to a roster, so that everybody on it has a row and every
// submission has an owner or is flagged. A doubtful match is no match.
#pragma once

#include "sheets/roster.hpp"
#include "submissions/download.hpp"

namespace kata {

// If the roster is the sheet to fill in, each student who is on it gets a sheet_row.
void enrol(Download& download, const Roster& roster, bool is_sheet);

}  // namespace kata
