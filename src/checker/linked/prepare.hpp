// Does for a plain CMake build what intake does for `kata check`.
#pragma once

#include <string>

namespace kata {

// Writes clean copies of the file, unit.d for the build tool, and candidate-1.cpp, candidate-2.cpp
// and so on: the file in each form and dialect, the likeliest first. The last is the one whose
// errors are to be shown if none compiles. cmake/ChooseCandidate.cmake tries them.
//
// The entry "any" stands for whichever the file has. Of several classes named Solution it takes the
// last. The paths are absolute, and in UTF-8. Throws Refusal.
void prepare(const std::string& entry_name, const std::string& file, const std::string& folder);

}  // namespace kata
