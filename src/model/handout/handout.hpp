// The students' starter repository: a workspace that builds its own `kata`, less everything that
// would give a solution away. The files in stand_ins/ stand in for some of those.
#pragma once

#include <vector>

#include "command_line/command.hpp"
#include "handout/tree.hpp"
#include "katas/kata.hpp"

namespace kata {

// The project with these katas, less every solver and last hint. It can still build and grade.
FileTree without_solutions(const std::vector<Kata>& katas);

// `rubric` is the text of the course's, if it is to carry one.
FileTree handout_of(const std::vector<Kata>& katas, const std::string& rubric);

// For a command that needs a finished solver: if this kata was built from a handout, it is
// withheld.
Command unless_withheld(Command command);

}  // namespace kata
