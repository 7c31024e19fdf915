// A whole grading: download -> students -> chosen files -> reports -> marks -> the uploads.
// All that the instructor typed is read before anything is checked, so that a typo costs seconds.
//
// Nothing about a student is decided in silence. A grade that is lowered, replaced or left out, a
// file that is passed over and a status that cannot be read are each among the student's looks.
#pragma once

#include <optional>

#include "grade/lists.hpp"
#include "grade/upload.hpp"
#include "marking/class_marks.hpp"

namespace kata {

struct GradingRequest {
  DownloadRequest download;
  Rubric rubric;
  ClassLists lists;
  std::optional<fs::path> overrides;
  std::optional<fs::path> by_hand;
  std::optional<LastRun> last_run;
  std::vector<std::string> only_students;  // As typed. With any, there must be a whole last run.
};

struct Grading {
  Results results;
  Bundle uploads;  // By file name.
  std::string record;
};

Grading grade_class(GradingRequest request, const Workspace& workspace, const Checker& check);

}  // namespace kata
