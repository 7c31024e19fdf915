// A submission as the one text that a judge site takes: its headers are put in, its main() is left
// out, and the entry point is a member of class Solution.
#pragma once

#include "entry_points/entry_point.hpp"
#include "intake/source.hpp"

namespace kata {

// The learner's code is kept as it is, and a class that calls it is added if there is none. Of
// several classes named Solution, it takes the last. Throws Refusal if the function is not there.
std::string as_one_file(Source source, const Function& function);

}  // namespace kata
