// What a kata asks for: a function, or a few small ones. All that depends on which one it is stands
// in its record, in records.cpp, and no other file names one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "entry_points/values.hpp"
#include "nqueens/answers.hpp"

namespace kata {

using nqueens_kata_harness::ValueReader;
using nqueens_kata_harness::Values;

template <class... Types>
Values values_of(const Types&... all) {
  Values values;
  (put(values, all), ...);
  return values;
}

// Roughly how much there is to read, for putting the smaller input first.
std::size_t bulk_of(const Values& values);

// The type of a parameter that is a solver, and no value; see harness/given_solver.hpp.
inline constexpr std::string_view kSolverType = "Solver";

// Makes a call of the solution, wherever that runs.
using Caller = std::function<Values(const std::string& function, const Values& arguments)>;

template <class Result, class... Arguments>
Result call_through(const Caller& caller, const std::string& function, const Arguments&... all) {
  const Values result = caller(function, values_of(all...));
  return ValueReader(result).take<Result>();
}

// Types are spelt as a judge site's starter has them, such as "vector<vector<char>>".
struct Function {
  struct Parameter {
    std::string type;
    std::string name;
    bool by_reference = false;
  };

  std::string result;
  std::string name;
  std::vector<Parameter> parameters;

  // A void function answers by changing its first argument.
  bool answers_in_place() const { return result == "void"; }
  std::string signature() const;
};

// A test of a suite, by its GoogleTest name in kebab case.
struct CheckInfo {
  // What it is about, where that changes when it can be decided.
  enum class Scope {
    any_answer,
    sound_boards,  // It passes over boards of the wrong shape, so `board-shape` must hold first.
    every_size,    // It proves nothing about a solution that stopped early.
    other_method,  // It takes more than the kata teaches first, so --strict does not ask for it.
    state,         // What one call leaves behind for the next.
  };

  std::string_view id;
  std::string_view rule;
  double points = 0;  // By default; only the proportions matter.
  Scope scope = Scope::any_answer;
  bool advisory = false;
};

// How to ask an N-Queens search for size n, and what to expect. The judge then calls n = 1 to 9 in
// order, before the tests.
struct Sizing {
  Values (*arguments)(int n) = nullptr;
  nqueens::Task task = nqueens::Task::solve;
  std::int64_t (*published_count)(int n) = nullptr;
  // For arguments of a size up to nqueens::kLargestOracleSize. Of several, any one.
  nqueens::Answer (*right_answer)(const Values& arguments) = nullptr;
  // Other arguments of size n by which that size is marked. Their answers are all their boards.
  std::vector<Values> (*other_cases)(int n) = [](int /*n*/) { return std::vector<Values>{}; };

  // An answer as the entry point returns it, and back.
  Values result_of(const nqueens::Answer& answer) const;
  nqueens::Answer answer_in(const Values& result) const;
};

// Past this, a replay of code line by line would take too long.
inline constexpr int kLargestSteppedSize = 6;

enum class Replayed {
  failing_call,  // Lines and variables, without a board.
  own_moves,     // On the board; the search may leave out any part of the tree.
  whole_tree,    // And each move is held against the tree.
};

struct EntryPoint {
  std::string name;  // As kata.toml has it.
  std::vector<Function> functions;

  int leetcode_number = 0;  // If the problem has one.

  // Its tests are those of the GoogleTest suites NAME, NAMEProperty and NAMEAdvisory.
  std::string suite;
  // For a suite of the shipped library. Any other is a file in checker/suites.
  nqueens::Subject (*subject)(const Caller& caller) = nullptr;
  std::vector<CheckInfo> own_checks;  // Those that report/checks.cpp does not have.

  // Without this, none of what follows can be set.
  std::optional<Sizing> sizing;
  bool is_technique_measured = false;
  bool is_timed = false;
  bool has_other_forms =
      false;  // It takes n alone, so a whole program or another function will do.
  bool has_the_approaches = false;  // Its katas teach scan, sets, bitmask and mirror.
  Replayed replayed = Replayed::failing_call;

  bool has_its_own_suite() const { return subject == nullptr; }
  // The solution is a test itself, and is linked with RapidCheck.
  bool takes_a_solver() const { return functions.front().parameters.front().type == kSolverType; }

  // Throws for a name that is not one of its functions.
  int index_of(std::string_view function) const;

  // The function by which a file is known to be meant for it: the one with the longest name.
  const std::string& telltale() const;
};

// In the order in which a file with several is taken to mean them.
const std::vector<EntryPoint>& all_entry_points();

// Null for an unknown name.
const EntryPoint* find_entry_point(std::string_view name);

}  // namespace kata
