// Finds out which approach a correct solution uses, by profiling it at n = 5 to 8. Each size has a
// fresh process, so a solution that remembers its answers is not taken for a table.
#pragma once

#include "compile/library.hpp"
#include "report/report.hpp"
#include "run/limits.hpp"

namespace kata {

struct Measurement {
  Technique technique;
  // False on an unknown tree, where less work may come from symmetry or from sharper pruning.
  bool symmetry_is_certain = false;
  std::optional<int> line;  // The one that the evidence is about.
  std::string recursion;    // A sentence that shows it, if there is any.
};

Measurement measure_technique(const Workbench& bench, const Source& source, int function,
                              Budget budget);

}  // namespace kata
