// All that a grading found, and each file that is made from it. None holds a time or a path of
// this machine, so the same input gives the same bytes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/alike.hpp"
#include "marking/changes.hpp"
#include "outputs/bundle.hpp"

namespace kata {

struct Results {
  Rubric rubric;
  Platform platform = Platform::plain;
  std::string confinement;
  std::vector<Mark> marks;
  std::vector<Stray> strays;
  std::vector<std::string> notices;  // About the whole class.
  bool follows_a_run = false;
  std::vector<Change> changes;  // Since that run.
  std::vector<Alike> alike;
};

inline constexpr const char* kAlikeCaution =
    "These are the same but for names, comments and layout. That changes no mark, and proves "
    "nothing: short solutions to this problem often coincide honestly.";

std::string results_json(const Results& results);
std::string grades_csv(const Results& results);
std::string junit_xml(const Results& results);
std::string index_html(const Results& results);
Bundle source_files(const Results& results);

// changes.csv: what it held, and then the changes of a run at that time.
std::string changes_csv(std::string earlier, const Results& results, const std::string& time);

// For the student: their own reports and nothing of the instructor's notes.
std::string feedback_text(const Mark& mark, const Rubric& rubric);
std::string feedback_text(const Answer& answer);

// For a file that all of a group can read, so without what concerns one of them.
std::string shared_feedback_text(const Mark& mark);

// Safe on any file system, and different for each id.
std::string file_stem_for(const std::string& id);
inline std::string feedback_file_name(const std::string& id) { return file_stem_for(id) + ".txt"; }

// The verdict, or why there is none: "missing", "needs-a-look" or "overridden".
std::string outcome_of(const Answer& answer);

std::string name_of(Standing standing);

// Empty for no score.
std::string score_text(const std::optional<double>& score);

// "1001, 1002, and 180 more"
std::string some_of(const std::vector<std::string>& ids);

std::string kata_names(const Rubric& rubric);

}  // namespace kata
