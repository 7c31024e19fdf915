// The bitmask search (bit c is column c), keeping a solution only if it is the smallest of its
// eight images. Each class has exactly one smallest member, so nothing needs remembering.

#include <bit>
#include <cstddef>
#include <string>
#include <vector>

namespace {

using Board = std::vector<std::string>;

Board draw(const std::vector<int>& queens) {
  Board board(queens.size(), std::string(queens.size(), '.'));
  for (std::size_t row = 0; row < queens.size(); ++row) {
    board[row][queens[row]] = 'Q';
  }
  return board;
}

// A quarter turn clockwise takes (row, col) to (col, n - 1 - row).
std::vector<int> turned(const std::vector<int>& queens) {
  const int n = static_cast<int>(queens.size());
  std::vector<int> image(n);
  for (int row = 0; row < n; ++row) {
    image[queens[row]] = n - 1 - row;
  }
  return image;
}

// The eight images are the four turns, each as it is and upside down.
bool is_smallest_image(const std::vector<int>& queens) {
  std::vector<int> image = queens;
  for (int turn = 0; turn < 4; ++turn) {
    image = turned(image);
    const std::vector<int> upside_down(image.rbegin(), image.rend());
    if (image < queens || upside_down < queens) {
      return false;
    }
  }
  return true;
}

void place(int n, int row, unsigned columns, unsigned falling, unsigned rising,
           std::vector<int>& queens, std::vector<Board>& boards) {
  if (row == n) {
    if (is_smallest_image(queens)) {
      boards.push_back(draw(queens));
    }
    return;
  }
  const unsigned full = (1U << n) - 1;
  unsigned free = full & ~(columns | falling | rising);
  while (free != 0) {
    const unsigned queen = free & -free;  // the lowest set bit
    free ^= queen;
    const unsigned next_falling = (falling | queen) << 1;
    const unsigned next_rising = (rising | queen) >> 1;
    queens.push_back(std::countr_zero(queen));
    place(n, row + 1, columns | queen, next_falling, next_rising, queens, boards);
    queens.pop_back();
  }
}

}  // namespace

std::vector<std::vector<std::string>> distinctNQueens(int n) {
  if (n <= 0) {
    return {};
  }
  std::vector<int> queens;
  std::vector<Board> boards;
  place(n, 0, 0, 0, 0, queens, boards);
  return boards;
}
