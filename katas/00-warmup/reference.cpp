// The small functions that the four approaches are made of. In a mask, bit c is column c.

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

bool attacks(int row1, int col1, int row2, int col2) {
  const int rows_apart = std::abs(row1 - row2);
  const int columns_apart = std::abs(col1 - col2);
  return rows_apart == 0 || columns_apart == 0 || rows_apart == columns_apart;
}

// A step down and right leaves row - col alone; adding n - 1 makes the lowest value 0.
int fallingDiagonal(int n, int row, int col) { return row - col + n - 1; }

// A step up and right leaves row + col alone.
int risingDiagonal(int /*n*/, int row, int col) { return row + col; }

unsigned freeSquares(int n, unsigned columns, unsigned falling, unsigned rising) {
  const unsigned full = (1U << n) - 1;
  return full & ~(columns | falling | rising);
}

// One row down, a falling diagonal is one column further right: one bit higher.
unsigned nextFalling(unsigned falling, unsigned queen) { return (falling | queen) << 1; }

// One row down, a rising diagonal is one column further left: one bit lower.
unsigned nextRising(unsigned rising, unsigned queen) { return (rising | queen) >> 1; }

std::vector<std::string> mirror(std::vector<std::string> board) {
  for (std::string& row : board) {
    std::reverse(row.begin(), row.end());
  }
  return board;
}
