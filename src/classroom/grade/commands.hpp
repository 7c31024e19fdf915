// The class tools' commands. `kata` lists them for its help and hands them to kata-class, which
// alone links their code; so they are described here, without it.
#pragma once

#include "command_line/command.hpp"

namespace kata {

inline Command grade_command() {
  return {
      .name = "grade",
      .summary = "Grade a class from a folder or a platform's download",
      .parameters = {{"INPUT", "A folder, or a zip or tar of submissions", "", true},
                     {"--out", "The folder for the results; the same one resumes", "DIR", true},
                     {"--kata",
                      "The katas to grade, with commas (default: the rubric's, or those handed in)",
                      "KATA"},
                     {"--rubric", "Points, limits and late policy; see the command rubric", "FILE"},
                     {"--roster", "The class list; a platform's exported sheet is also filled in",
                      "FILE"},
                     {"--sheet", "The sheet to fill in, if it is not the roster", "FILE"},
                     {"--column", "The title of the sheet's column for the grades", "TITLE"},
                     {"--overrides", "Your decisions (default: DIR/overrides.toml)", "FILE"},
                     {"--student", "Grade this student again, and keep the others' marks; repeats",
                      "ID", false, true},
                     {"--jobs", "Submissions to check at once (default: one for each core)", "J"},
                     {"--no-sandbox", "Run students' code unconfined, with all your rights"}},
      .examples = {"grade submissions.zip --out graded --kata bitmask",
                   "grade submissions.zip --out graded --rubric rubric.toml --roster gradebook.csv",
                   "grade second-try.zip --out graded --rubric rubric.toml --student 1002"},
      .program = "kata-class"};
}

inline Command rubric_command() {
  return {.name = "rubric",
          .summary = "Write the default rubric, with comments, to edit",
          .parameters = {{"--kata", "The katas that it grades, with commas", "KATA"},
                         {"--out", "A new file (default: standard output)", "FILE"}},
          .examples = {"rubric --kata bitmask --out rubric.toml"},
          .program = "kata-class"};
}

inline Command autograder_command() {
  return {.name = "autograder",
          .summary = "Write an autograder for Gradescope or Classroom 50",
          .parameters = {{"PLATFORM", "gradescope or classroom50", "", true},
                         {"--out", "The zip (Gradescope) or folder (Classroom 50)", "PATH", true},
                         {"--rubric", "The rubric to grade by", "FILE"},
                         {"--kata", "The kata, if the rubric names none (default: scan)", "KATA"}},
          .examples = {"autograder gradescope --rubric rubric.toml --out autograder.zip",
                       "autograder classroom50 --kata bitmask --out autograders/queens"},
          .program = "kata-class"};
}

int run_grade(const Arguments& arguments);
int run_rubric(const Arguments& arguments);

}  // namespace kata
