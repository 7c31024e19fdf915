// Sudoku. The lesson is README.md; grade this file with `./kata check sudoku`.

#include <stdexcept>
#include <vector>

// Fills in the board, so that each row, each column and each of the nine 3 x 3 boxes holds every
// digit once. The board is 9 rows of 9 characters: '1' to '9' for a clue, which must stay, and '.'
// for a blank. The puzzle has exactly one solution.
//
//   A first row of 3658..2.1 may become 365897241
void solveSudoku(std::vector<std::vector<char>>& board) {
  throw std::logic_error("not written yet");  // Replace this line.
}
