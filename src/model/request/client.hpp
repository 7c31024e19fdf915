// The one way to grade a file. The judge is a program of its own, kata-judge, because GoogleTest
// runs once per process, and so that a check can be cancelled, or many run at once.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "katas/kata.hpp"
#include "report/report.hpp"
#include "request/limits.hpp"
#include "system/process.hpp"

namespace kata {

struct CheckRequest {
  Kata kata;
  std::filesystem::path file;
  std::uint64_t seed = 1;
  bool exact_technique = false;              // A later technique does not do.
  std::vector<std::string> required_checks;  // Advisory checks that count.
  bool own_signature = false;                // No other form does.
  std::vector<int> sizes;                    // If set, the only ones that must be right.
  int version = 0;                           // As in Form; 0 grades each.
  std::string compiler;                      // Empty: $KATA_CXX, else g++, else clang++.
  Limits limits;
  std::filesystem::path header_root;  // If set, local headers must lie inside this folder.
  // If set, the compiler and the solution are started through this command (process/confiner.hpp).
  std::vector<std::string> confiner;
  std::filesystem::path stand_in;   // If set, its text is graded as if it were the file's.
  bool measures_merit = false;      // For a mark: how near a failure is to right.
  bool looks_for_the_line = false;  // Adds a suspect and a fix to a failure, and takes seconds.
  bool keeps_to_one_core = false;   // In that, since each may be a compiler, with its memory.
  bool shows_progress = false;      // Of that too, on standard error.
};

// Never throws for a fault of the judge or the machine: that is a report with a grader error.
// Safe to call from several threads.
Report check(const CheckRequest& request);

struct RunRequest {
  int n = 0;
  nqueens::Board board;   // For an entry point that takes one.
  bool own_main = false;  // Instead of the entry point.
  std::string typed;      // For its own main(), instead of n.
  Values input;  // For an entry point with a suite of its own. If empty, its first example.
};

// Makes one call, under the limits of a check. It fails as check() does.
Run run_once(const CheckRequest& request, const RunRequest& call);

// Whether to look for the faulty line. Properties that miss a bug have none: they lack some.
bool is_worth_a_search(const Kata& kata, const Report& report);

// A handout that holds this file shows the faulty line, but never the fix.
inline constexpr const char* kFixWithheldFile = "katas/fix-withheld.txt";
bool is_fix_withheld();

// The two halves of check(), for a caller that runs the judge itself in order to cancel it.
ProcessSpec judge_process(const CheckRequest& request);
Report report_of(const CheckRequest& request, const Finished& judge);

}  // namespace kata
