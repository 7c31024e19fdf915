// Marks for a list of students: choose their files, have them checked, and award the points.
#pragma once

#include <functional>
#include <vector>

#include "marking/marks.hpp"

namespace kata {

struct Unchecked {
  const Student* student = nullptr;
  Answer* answer = nullptr;  // Its files are chosen.
};

// Gives each answer its report. It gets many at a time, so that it can check them side by side.
using Checker = std::function<void(const std::vector<Unchecked>&)>;

// What the instructor has decided about single students.
struct Decisions {
  std::vector<Override> overrides;
  std::map<std::string, ByHand> by_hand;  // By Student::id.
};

// The result points into the rubric. Throws a UsageError, before anything is checked, for an
// override whose file cannot be found.
std::vector<Mark> mark_class(std::vector<Student> students, const Rubric& rubric,
                             const Decisions& decisions, const Workspace& workspace,
                             const Checker& check);

}  // namespace kata
