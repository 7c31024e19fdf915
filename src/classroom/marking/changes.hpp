// What differs from the last grading of a class, and why.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/marks.hpp"

namespace kata {

struct Change {
  std::string id;
  std::string name;
  std::optional<double> before;
  std::optional<double> after;
  std::string why;  // Sentences.
};

// A grading that is over. Its marks point into its rubric, of which only the points of the katas
// and by hand are known.
struct LastRun {
  Rubric rubric;
  std::vector<Mark> marks;
  bool has_only_scores = false;  // As release 1.0 left it.

  // By id, or by a key if that has changed, as when a login first hands something in. Or null.
  const Mark* mark_of(const Student& student) const;
};

// One for each student whose score, or score for a kata, is not what it was.
std::vector<Change> changes_since(const LastRun& last, const std::vector<Mark>& marks,
                                  const Rubric& rubric);

}  // namespace kata
