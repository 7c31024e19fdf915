// Distinct. The lesson is README.md; grade this file with `./kata check distinct`.

#include <stdexcept>
#include <string>
#include <vector>

// Two N-Queens solutions are in the same class if turning or reflecting one gives the other.
// Returns exactly one board of each class: any member, in any order. A board is n strings of n
// characters: 'Q' for a queen, '.' for an empty square. It is called for n = 1..9, several times
// over; n <= 0 should give no boards.
//
//   distinctNQueens(2) is {}
//   distinctNQueens(4) is {{".Q..", "...Q", "Q...", "..Q."}} or {{"..Q.", "Q...", "...Q", ".Q.."}}
//
// This kata's rule: find the boards by searching, not in a table.
std::vector<std::vector<std::string>> distinctNQueens(int n) {
  throw std::logic_error("not written yet");  // Replace this line.
}
