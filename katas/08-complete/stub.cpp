// Complete. The lesson is README.md; grade this file with `./kata check complete`.

#include <stdexcept>
#include <string>
#include <vector>

// `board` is n strings of n characters: 'Q' for a queen, '.' for an empty square. Returns every
// N-Queens solution that keeps all of those queens where they are, in any order. If they attack
// each other, or cannot be completed, there are no boards.
//
//   {"....", "....", "Q...", "...."} gives {{".Q..", "...Q", "Q...", "..Q."}}
//   {"Q...", "....", "....", "...."} gives {}
//   {".QQ.", "....", "....", "...."} gives {}
//
// This kata's rule: find the boards by searching, not in a table.
std::vector<std::vector<std::string>> completeNQueens(std::vector<std::string> board) {
  throw std::logic_error("not written yet");  // Replace this line.
}
