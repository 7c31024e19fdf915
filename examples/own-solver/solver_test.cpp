#include "solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <nqueens/faults.hpp>
#include <nqueens/generators.hpp>
#include <nqueens/subject.hpp>
// Last, because it needs both GoogleTest and RapidCheck declared.
#include <rapidcheck/gtest.h>

// This is all that the shared suites and properties need.
nqueens::Subject nqueens::subject() {
  return {.solve = [](int n) {
    Boards boards;
    for (const own::Columns& columns : own::solutions(n)) boards.push_back(draw(n, columns));
    return boards;
  }};
}

// A property of our own, for the `start` that the shared ones do not know about.
RC_GTEST_PROP(OwnProperty, AnyStartOfASolutionLeadsBackToIt, ()) {
  const nqueens::Board board = *nqueens::gen::solution(8);
  const int n = static_cast<int>(board.size());
  own::Columns whole;
  for (const nqueens::Square queen : nqueens::queens_on(board)) whole.push_back(queen.column);
  const own::Columns start(whole.begin(), whole.begin() + *nqueens::gen::between(0, n));

  const std::vector<own::Columns> found = own::solutions(n, start);
  RC_ASSERT(std::count(found.begin(), found.end(), whole) == 1);
  for (const own::Columns& columns : found) {
    RC_ASSERT(nqueens::is_solution(n, nqueens::draw(n, columns)));
    RC_ASSERT(std::equal(start.begin(), start.end(), columns.begin()));
  }
}
