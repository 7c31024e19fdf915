// --student: the named students are graded again, and everybody else's mark is the last run's.
#pragma once

#include <string>
#include <vector>

#include "marking/class_marks.hpp"
#include "outputs/results.hpp"

namespace kata {

class Regrade {
 public:
  // Throws a UsageError if the new marks could not stand beside the old, or an id is nobody's, or a
  // student's work is not in this download.
  Regrade(const LastRun& last, const Rubric& rubric, std::vector<Student> present,
          const std::vector<std::string>& ids);

  // Those of the download and the lists, and those whom only the last run had.
  const std::vector<Student>& everybody() const { return everybody_; }
  const std::vector<Student>& named() const { return named_; }

  // Puts the others' marks among the results, and says what has been left unapplied.
  void add_the_others(const Decisions& decisions, Results& results) const;

 private:
  const LastRun& last_;
  std::vector<Student> everybody_;
  std::vector<Student> named_;
};

}  // namespace kata
