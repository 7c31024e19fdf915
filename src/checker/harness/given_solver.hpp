// The solver that a learner's properties are given: a table of answers, right or with a planted
// bug, from checker/suites/properties_suite.cpp.
#ifndef NQUEENS_KATA_GIVEN_SOLVER  // Not `#pragma once`: it may be precompiled under another path.
#define NQUEENS_KATA_GIVEN_SOLVER

#include "adapter.hpp"
// The adapter must come first.
#include <cstdlib>
#include <functional>
#include <iostream>
#include <sstream>
#include <stdexcept>

// RapidCheck's templates share variables with its library, which on Linux is in the program that
// loads us.
#ifdef __ELF__
#pragma GCC visibility push(default)
#include <rapidcheck.h>
#pragma GCC visibility pop
#else
#include <rapidcheck.h>
#endif

namespace nqueens_kata_harness {

class GivenSolver : public std::function<std::vector<std::vector<std::string>>(int)> {
 public:
  // While it lives, what RapidCheck says is kept. That is then added to `out`.
  GivenSolver(ValueReader& from, Values& out)
      : function([this](int n) { return answer_to(n); }), out_(out) {
    from.take<std::string>();  // Its name.
    const std::string seed = "seed=" + std::to_string(from.take<unsigned long long>());
#ifdef _WIN32
    _putenv_s("RC_PARAMS", seed.c_str());
#else
    setenv("RC_PARAMS", seed.c_str(), 1);
#endif
    when_ = static_cast<When>(from.take<int>());
    changed_ = table_in(from);
    usual_ = table_in(from);
    standard_error_ = std::cerr.rdbuf(said_.rdbuf());
  }
  GivenSolver(const GivenSolver&) = delete;
  GivenSolver& operator=(const GivenSolver&) = delete;

  ~GivenSolver() {
    std::cerr.rdbuf(standard_error_);
    std::cerr << said_.str();
    out_.texts.push_back(said_.str());
  }

 private:
  using Boards = result_type;
  enum class When { always, after_the_same_n, after_a_larger_n };

  // A text for each n from 1 up, with a slash after each row.
  static std::vector<Boards> table_in(ValueReader& from) {
    std::vector<Boards> table;
    for (const std::string& text : from.take<std::vector<std::string>>()) {
      Boards& boards = table.emplace_back();
      std::istringstream rows(text);
      for (std::string row; std::getline(rows, row, '/'); boards.back().push_back(row)) {
        if (boards.empty() || boards.back().size() == table.size()) boards.emplace_back();
      }
    }
    return table;
  }

  Boards answer_to(int n) {
    if (n < 1 || n > std::ssize(changed_)) {
      throw std::out_of_range("solve takes n from 1 to " + std::to_string(changed_.size()) +
                              ", not " + std::to_string(n));
    }
    const bool is_changed =
        when_ == When::always || (when_ == When::after_the_same_n ? last_ == n : last_ > n);
    last_ = n;
    return (is_changed ? changed_ : usual_)[n - 1];
  }

  Values& out_;
  When when_ = When::always;
  std::vector<Boards> changed_;
  std::vector<Boards> usual_;
  int last_ = 0;
  std::ostringstream said_;
  std::streambuf* standard_error_ = nullptr;
};

}  // namespace nqueens_kata_harness

#endif
