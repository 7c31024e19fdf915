// Scan. The lesson is README.md; grade this file with `./kata check scan`.

#include <stdexcept>
#include <string>
#include <vector>

// Returns every way to place n queens on an n x n board so that no two share a row, a column or a
// diagonal, in any order. A board is n strings of n characters: 'Q' for a queen, '.' for an empty
// square. It is called for n = 1..9, several times over; n <= 0 should give no boards.
//
//   solveNQueens(1) is {{"Q"}}
//   solveNQueens(2) is {}
//   solveNQueens(4) is {{".Q..", "...Q", "Q...", "..Q."}, {"..Q.", "Q...", "...Q", ".Q.."}}
//
// This kata's rule: backtrack, and test a square by scanning the queens or the board.
std::vector<std::vector<std::string>> solveNQueens(int n) {
  throw std::logic_error("not written yet");  // Replace this line.
}
