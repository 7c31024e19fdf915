// Excel's workbooks, by way of the converter xlsx2csv.
#pragma once

#include <string>
#include <vector>

#include "files/files.hpp"

namespace kata {

struct Worksheet {
  std::string name;
  std::string csv;  // UTF-8, with each cell as it is displayed.
};

// Those that are not hidden. Throws a UsageError if the converter is missing or cannot read it.
std::vector<Worksheet> worksheets_of(const fs::path& workbook);

}  // namespace kata
