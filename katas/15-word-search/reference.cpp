// A search from every cell. A cell on the path is blanked, so that no letter matches it.

#include <cstddef>
#include <string>
#include <vector>

namespace {

using Grid = std::vector<std::vector<char>>;

constexpr char kOnThePath = '#';

// Whether the word, from its letter `at`, can be spelt starting on this cell.
bool spells(Grid& board, int row, int col, const std::string& word, std::size_t at) {
  if (at == word.size()) {
    return true;
  }
  const bool is_inside = row >= 0 && row < static_cast<int>(board.size()) && col >= 0 &&
                         col < static_cast<int>(board[0].size());
  if (!is_inside || board[row][col] != word[at]) {
    return false;
  }
  board[row][col] = kOnThePath;
  const bool found =
      spells(board, row - 1, col, word, at + 1) || spells(board, row + 1, col, word, at + 1) ||
      spells(board, row, col - 1, word, at + 1) || spells(board, row, col + 1, word, at + 1);
  board[row][col] = word[at];
  return found;
}

}  // namespace

bool exist(std::vector<std::vector<char>>& board, std::string word) {
  for (int row = 0; row < static_cast<int>(board.size()); ++row) {
    for (int col = 0; col < static_cast<int>(board[0].size()); ++col) {
      if (spells(board, row, col, word, 0)) {
        return true;
      }
    }
  }
  return false;
}
