// Valid. The lesson is README.md; grade this file with `./kata check valid`.

#include <stdexcept>
#include <string>
#include <vector>

// Returns whether the board is a solution: it has exactly n queens, and no two of them share a row,
// a column or a diagonal. The board is n strings of n characters, 'Q' for a queen and '.' for an
// empty square, with n from 1 to 9. A row may hold any number of queens.
//
//   {".Q..", "...Q", "Q...", "..Q."} gives true
//   {".Q..", "...Q", "..Q.", "Q..."} gives false: (1, 3) attacks (2, 2)
//   {".Q..", "...Q", "Q...", "...."} gives false: it has only three queens
bool isValidBoard(std::vector<std::string> board) {
  throw std::logic_error("not written yet");  // Replace this line.
}
