// One. The lesson is README.md; grade this file with `./kata check one`.

#include <stdexcept>
#include <string>
#include <vector>

// Returns any one way to place n queens on an n x n board so that none attacks another: n strings
// of n characters, 'Q' for a queen and '.' for an empty square. If there is none, returns no rows.
//
//   4 may give {".Q..", "...Q", "Q...", "..Q."}
//   3 gives {}
//
// This kata's rule: find the board or compute it, but do not look it up in a table.
std::vector<std::string> oneNQueens(int n) {
  throw std::logic_error("not written yet");  // Replace this line.
}
