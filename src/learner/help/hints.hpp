// Hints come one at a time: the kata's hint for this failure, the faulty line, its fix, and then
// the kata's own, from a nudge to nearly the code.
#pragma once

#include <string>

#include "course/course.hpp"
#include "katas/workspace.hpp"
#include "terminal/terminal.hpp"

namespace kata {

struct Hint {
  std::string text;
  bool is_last = false;
  bool outlasts_an_edit = false;  // It is about the kata, not about the code as it was.
};

// What the manifest has for the last check's failure, unless that has been given.
std::string hint_for_the_failure(const Course& course, const Kata& kata);

// Remembers that it was given. After the last, gives them all again. It may have to search for the
// line, which takes seconds.
Hint take_hint(const Workspace& workspace, const Kata& kata, const Terminal& terminal);

// The kata's own hints that have been given so far.
std::string hints_so_far(const Workspace& workspace, const Kata& kata, const Terminal& terminal);

}  // namespace kata
