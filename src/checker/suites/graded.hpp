// The solution that the suites grade. The judge and plain CMake differ only in how a call travels:
// to another process, or straight into the library.
//
// The N-Queens suites are a shipped library, and see it as nqueens::subject(). The suite of any
// other problem is a file NAME_suite.cpp in this folder, made of what rules.hpp has.
#pragma once

#include <map>

#include "entry_points/entry_point.hpp"

namespace kata {

struct SolutionUnderTest {
  const EntryPoint* entry = nullptr;
  Caller caller;
};

// To be set before the suites are selected. GoogleTest's tests take no arguments, so it is global.
SolutionUnderTest& solution_under_test();

// What a suite of this folder tells the judge, so that single calls can be made and judged.
struct Problem {
  std::vector<Values> (*examples)() = nullptr;
  // The same inputs every time, from the smallest up. With none, it is marked by its checks.
  std::vector<Values> (*trials)() = nullptr;
  // Empty for an input that is within the problem's constraints.
  std::string (*objection_to)(const Values& arguments) = nullptr;
  Values (*right_answer)(const Values& arguments) = nullptr;
  nqueens::Finding (*fault_in)(const Values& arguments, const Values& result) = nullptr;
};

// By the name of the entry point. Each suite adds its own.
std::map<std::string, Problem>& problems();

// Null for an entry point of the shipped library.
const Problem* problem_of(const EntryPoint& entry);

}  // namespace kata
