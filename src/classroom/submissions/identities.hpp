// Where a file's name does not say who the student is, something else in the download does:
// Blackboard's receipts, Gradescope's metadata, or the name of a folder of clones.
#pragma once

#include <string>
#include <vector>

#include "submissions/download.hpp"

namespace kata {

// `files` is the whole download, and `root` the name of the folder that holds it.
void identify_students(Download& download, const Files& files, const std::string& root);

// Sorts by id. Should two have the same, the later gets a number and both are flagged.
void sort_by_unique_id(std::vector<Student>& students);

// The one student whom an instructor means by what they typed: an id, or else another key, whatever
// its case and the leading zeros that a spreadsheet drops. Null if there is none, or several.
const Student* student_meant(std::string_view typed, const std::vector<Student>& students);

}  // namespace kata
