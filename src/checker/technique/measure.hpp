// Finds out which approach a solution uses, by profiling it at n = 5 to 8. Each size has a
// fresh process, so a solution that remembers its answers is not taken for a table.
#pragma once

#include <map>

#include "compile/library.hpp"
#include "report/report.hpp"
#include "supervise/budget.hpp"

namespace kata {

inline constexpr int kSmallestMeasuredSize = 5;
inline constexpr int kLargestMeasuredSize = 8;

struct Measurement {
  Technique technique;
  // False on an unknown tree, where less work may come from symmetry or from sharper pruning.
  bool symmetry_is_certain = false;
  bool walks_a_known_tree = false;
  std::optional<int> line;  // The one that the evidence is about.
  std::string recursion;    // A sentence that shows it, if there is any.
  std::string advice;       // On work that is right but needless.
};

// What the solution's library is called with, by size.
using CallsBySize = std::map<int, Values>;

// Two sizes are enough to know a table, and naming a search takes all four. A program that is
// written for one size is named from that alone, with less to go by.
Measurement measure_technique(const Workbench& bench, const Source& source, nqueens::Task task,
                              const CallsBySize& calls, Budget budget);

}  // namespace kata
