// The part of a rubric that turns one file into a mark. `kata check --rubric` and `kata grade`
// share it, so that a student is shown the mark that they will get.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "katas/workspace.hpp"
#include "request/client.hpp"
#include "rubric/arithmetic.hpp"
#include "settings/settings.hpp"

namespace kata {

inline constexpr double kMostPoints = 100'000;

struct AssignedKata {
  Kata kata;
  double points = 100;
  bool exact_technique = false;
};

struct Scheme {
  std::vector<AssignedKata> katas;  // Empty: those that the class handed in.
  Arithmetic arithmetic;
  bool exact_technique = false;
  bool own_signature = false;
  bool faulty_line = true;                   // Is it named in the feedback?
  std::vector<int> sizes;                    // Empty: all from 1 to 9.
  std::vector<std::string> advisory_checks;  // Those that count.
  std::uint64_t seed = 1;
  std::string compiler;
  Limits limits;

  bool is_first_format() const { return arithmetic.basis == Arithmetic::Basis::checks; }
  void assign(const Kata& kata) { katas.push_back({kata, 100, exact_technique}); }

  // Leaves the other katas out. Throws a UsageError if it has katas, but not one of these.
  void keep_only(const std::vector<Kata>& wanted);

  // Without the file.
  CheckRequest request_for(const AssignedKata& assigned) const;

  // Gives the report its mark, and takes out what the student is not to see.
  void mark(Report& report, const AssignedKata& assigned) const;
};

// Both throw a UsageError that names the line of a fault.
Setting read_rubric_file(const fs::path& file);
Scheme scheme_in(const Setting& rubric, const Workspace& workspace);

// Fails if the table has one of these keys, which a rubric of format 1 cannot have.
void require_second_format(const Scheme& scheme, const Setting& table,
                           std::initializer_list<const char*> keys);

}  // namespace kata
