// Where a learner stands in each kata, and what comes next. This is worked out from the files as
// they are now, so it cannot go stale.
#pragma once

#include <string>

#include "course/plan.hpp"
#include "course/progress.hpp"
#include "katas/workspace.hpp"
#include "report/report.hpp"

namespace kata {

enum class Stage {
  not_started,  // There is no solution.cpp.
  started,      // It has not been checked, or is still the stub.
  edited,       // It has changed since its last check.
  failing,
  passed,
};

class Course {
 public:
  explicit Course(const Workspace& workspace);

  const Workspace& workspace() const { return workspace_; }
  KataRecord record(const Kata& kata) const;
  Stage stage(const Kata& kata) const;
  bool is_rewriting(const Kata& kata) const;         // It was passed, and has been reset since.
  bool has_passed(const Kata& kata) const;           // Now, or before that.
  std::optional<Lead> lead(const Kata& kata) const;  // If it is about the solution as it is now.

  // The kata that a command means when none is named: the one last worked on.
  const Kata& current() const;

  // The first required kata after `kata` that is not passed, going round to the start if need be.
  const Kata* next_after(const Kata& kata) const;

  // The current kata until it is passed, then the next. Null when all required ones are passed.
  const Kata* to_do() const;

  // Nothing unless the day of an interview is set.
  std::optional<Plan> plan() const;
  int interview_day() const { return progress_.interview_day; }

 private:
  const Workspace& workspace_;
  Progress progress_;
};

// The first failure and its likely cause, in sentences. Empty if there is nothing to diagnose.
std::string diagnosis_of(const Report& report);

// `report` must be of the kata's own solution.cpp. A failure under `extra_rules`, such as another
// compiler, does not take away a pass.
void record_check(const Workspace& workspace, const Report& report, bool extra_rules = false);

// Of a check that looked for the line. `shown` is as in Lead.
void record_lead(const Workspace& workspace, const Report& report, int shown);

// With `is_begun`, its file is new, and the time to its next pass counts from now.
void make_current(const Workspace& workspace, const Kata& kata, bool is_begun = false);

}  // namespace kata
