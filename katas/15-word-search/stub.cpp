// Word search. The lesson is README.md; grade this file with `./kata check word-search`.

#include <stdexcept>
#include <string>
#include <vector>

// Returns whether word can be spelt along a path on the board. A path starts anywhere, steps up,
// down, left or right, and uses no cell twice. The board has 1 to 6 rows of 1 to 6 letters, and
// word has 1 to 15. Upper and lower case differ.
//
//   T E A S    "TREES" gives true
//   R E E T    "TENT" gives false: no T is beside the N
//   M N S A    "STAT" gives false: it would use a T twice
bool exist(std::vector<std::vector<char>>& board, std::string word) {
  throw std::logic_error("not written yet");  // Replace this line.
}
