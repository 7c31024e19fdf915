// What the suite of a problem is made of. It states its rules as a struct:
//
//   kEntry                    the name of the entry point and of its one function
//   Input, Result             a tuple of the arguments, and the answer
//   examples()                those of the problem's statement
//   any_input()               a generator that shrinks
//   objection_to(arguments)   why they are outside the constraints; empty if they are not
//   oracle(arguments)         a right answer, found in another way than the kata teaches
//   fault_in(answer, arguments)
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <sstream>
#include <tuple>

#include "nqueens/generators.hpp"
#include "nqueens/picture.hpp"
#include "nqueens/verdicts.hpp"
#include "suites/graded.hpp"
// Last, because it needs both GoogleTest and RapidCheck declared.
#include <rapidcheck/gtest.h>

namespace kata::suites {

using nqueens::Fault;
using nqueens::Finding;
using nqueens::Square;
using nqueens::gen::between;

using Grid = std::vector<std::vector<char>>;

inline Grid grid_of(const std::vector<std::string>& rows) {
  Grid grid;
  for (const std::string& row : rows) grid.emplace_back(row.begin(), row.end());
  return grid;
}

inline std::vector<std::string> rows_of(const Grid& grid) {
  std::vector<std::string> rows;
  for (const std::vector<char>& row : grid) rows.emplace_back(row.begin(), row.end());
  return rows;
}

std::string sentence(const auto&... parts) {
  std::ostringstream text;
  text << std::boolalpha;
  (text << ... << parts);
  return text.str();
}

template <class... Arguments>
Values encoded(const std::tuple<Arguments...>& input) {
  return std::apply(values_of<Arguments...>, input);
}

template <class Input>
Input decoded(const Values& arguments) {
  ValueReader reader(arguments);
  Input input;
  std::apply([&]<class... Each>(Each&... each) { ((each = reader.take<Each>()), ...); }, input);
  return input;
}

template <class Rules>
typename Rules::Result answer_to(const typename Rules::Input& input) {
  const Values result = solution_under_test().caller(Rules::kEntry, encoded(input));
  return ValueReader(result).take<typename Rules::Result>();
}

template <class Rules>
Finding fault_of(const typename Rules::Result& answer, const typename Rules::Input& input) {
  return std::apply([&](const auto&... all) { return Rules::fault_in(answer, all...); }, input);
}

// For a property.
template <class Rules>
void require_right(const typename Rules::Input& input) {
  nqueens::require_clear(fault_of<Rules>(answer_to<Rules>(input), input));
}

// For a test of given inputs.
template <class Rules>
void expect_right(const std::vector<typename Rules::Input>& inputs) {
  for (const auto& input : inputs)
    ASSERT_TRUE(nqueens::is_clear(fault_of<Rules>(answer_to<Rules>(input), input)));
}

// What one call leaves behind shows in the next.
template <class Rules>
void expect_right_again() {
  std::vector<typename Rules::Input> inputs = Rules::examples();
  inputs.push_back(inputs.front());
  expect_right<Rules>(inputs);
}

template <class Rules>
std::vector<Values> trials_of() {
  constexpr int kTrials = 40;
  std::vector<Values> trials;
  for (int at = 0; at < 10 * kTrials && std::ssize(trials) < kTrials; ++at) {
    const int size = std::min(rc::kNominalSize, 2 * rc::kNominalSize * at / kTrials);
    const Values input = encoded(Rules::any_input()(rc::Random(at), size).value());
    if (std::ranges::count(trials, input) == 0) trials.push_back(input);
  }
  std::ranges::stable_sort(trials, {}, bulk_of);
  return trials;
}

// To be called once, as a global's initialiser.
template <class Rules>
bool add_problem() noexcept {
  using Input = typename Rules::Input;
  problems()[Rules::kEntry] = {
      .examples =
          [] {
            std::vector<Values> examples;
            for (const Input& input : Rules::examples()) examples.push_back(encoded(input));
            return examples;
          },
      .trials = trials_of<Rules>,
      .objection_to =
          [](const Values& given) {
            return std::apply(Rules::objection_to, decoded<Input>(given));
          },
      .right_answer =
          [](const Values& given) {
            return values_of(std::apply(Rules::oracle, decoded<Input>(given)));
          },
      .fault_in =
          [](const Values& given, const Values& result) {
            return fault_of<Rules>(ValueReader(result).take<typename Rules::Result>(),
                                   decoded<Input>(given));
          }};
  return true;
}

}  // namespace kata::suites
