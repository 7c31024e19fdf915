// Count. The lesson is README.md; grade this file with `./kata check count`.

#include <stdexcept>

// Returns the number of ways to place n queens on an n x n board so that no two share a row, a
// column or a diagonal. It is called for n = 1..9, several times over; n <= 0 should give 0.
//
//   totalNQueens(1) is 1
//   totalNQueens(2) is 0
//   totalNQueens(4) is 2
//
// This kata's rule: find the number by searching, not in a table.
long long totalNQueens(int n) {
  throw std::logic_error("not written yet");  // Replace this line.
}
