// The default rubric as a file to edit.
#pragma once

#include <string>

#include "katas/workspace.hpp"

namespace kata {

// Every kata that is not assigned is commented out.
std::string default_rubric_text(const Workspace& workspace, const std::vector<Kata>& assigned);

}  // namespace kata
