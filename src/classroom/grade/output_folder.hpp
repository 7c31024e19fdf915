// The folder that `kata grade` writes. One run has it at a time, and each file in it is whole.
#pragma once

#include <optional>
#include <string>

#include "grade/grading.hpp"
#include "system/descriptor.hpp"

namespace kata {

class OutputFolder {
 public:
  // Clears away what a killed run left. Throws UsageError if another run has the folder, or if
  // writing there would replace a file that is not ours.
  explicit OutputFolder(const fs::path& root);
  OutputFolder(const OutputFolder&) = delete;
  OutputFolder& operator=(const OutputFolder&) = delete;
  ~OutputFolder();

  fs::path store() const { return root_ / ".kata/reports"; }
  fs::path scratch() const { return root_ / ".kata/scratch"; }
  fs::path overrides() const { return root_ / "overrides.toml"; }

  // The sheet of points by hand, if there is one. It may have been saved as a workbook.
  std::optional<fs::path> by_hand() const;

  // None before the first. Throws a UsageError if what it left cannot be read.
  std::optional<LastRun> last_run() const;

  // Also removes earlier outputs that would now be out of date.
  void write(const Grading& grading) const;

 private:
  void remove_last_outputs() const;
  void write_what_lasts(const Results& results) const;

  fs::path root_;
  Descriptor lock_;
};

}  // namespace kata
