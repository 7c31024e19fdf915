// Submissions that are the same but for names, comments and layout. This is no detector of
// plagiarism: it sees nothing else, and it never changes a mark.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marking/marks.hpp"

namespace kata {

struct Alike {
  std::string kata;
  std::vector<std::string> students;  // Their ids.
};

// The code's tokens, with a number in the place of each name that it declares.
std::vector<std::string> shape_of(std::string_view code);

// Without the kata's stub, files too short to mean anything, and a group's one submission.
std::vector<Alike> alike_among(const std::vector<Mark>& marks, const Rubric& rubric);

}  // namespace kata
