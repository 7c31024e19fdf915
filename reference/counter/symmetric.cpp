#include "symmetric.hpp"

#include <bit>

#include "nqueens/board.hpp"

namespace nqueens::counter {
namespace {

// Queens go down in no row order here, so each line has a bit of its own and nothing is shifted.
struct Taken {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
  std::uint64_t falling = 0;
  std::uint64_t rising = 0;
};

// Sets the bit, and says whether it was clear.
bool claim(std::uint64_t& lines, int line) {
  const bool was_free = (lines >> line & 1) == 0;
  lines |= std::uint64_t{1} << line;
  return was_free;
}

Square turned(int n, Square square, Turn turn) {
  if (turn == Turn::quarter) return {square.column, n - 1 - square.row};
  return {n - 1 - square.row, n - 1 - square.column};
}

// Places a queen and every queen that the turn then requires. False if any is attacked.
bool place_with_images(int n, Square first, Turn turn, Taken& taken) {
  Square queen = first;
  do {
    const bool safe = claim(taken.rows, queen.row) && claim(taken.columns, queen.column) &&
                      claim(taken.falling, queen.row - queen.column + n - 1) &&
                      claim(taken.rising, queen.row + queen.column);
    if (!safe) return false;
    queen = turned(n, queen, turn);
  } while (queen != first);
  return true;
}

std::int64_t count_below(int n, Turn turn, const Taken& taken) {
  const int row = std::countr_one(taken.rows);
  if (row == n) return 1;
  std::int64_t total = 0;
  for (int column = 0; column < n; ++column) {
    Taken next = taken;
    if (place_with_images(n, {row, column}, turn, next)) total += count_below(n, turn, next);
  }
  return total;
}

}  // namespace

std::int64_t count_unchanged_by(int n, Turn turn) { return count_below(n, turn, {}); }

}  // namespace nqueens::counter
