// The bitmask search (bit c is column c) with no board at all: each call returns the number of
// solutions below it. The count outgrows a 32-bit int at n = 19.

namespace {

long long count_below(unsigned full, unsigned columns, unsigned falling, unsigned rising) {
  if (columns == full) {
    return 1;
  }
  long long total = 0;
  unsigned free = full & ~(columns | falling | rising);
  while (free != 0) {
    const unsigned queen = free & -free;  // the lowest set bit
    free ^= queen;
    const unsigned next_falling = (falling | queen) << 1;
    const unsigned next_rising = (rising | queen) >> 1;
    total += count_below(full, columns | queen, next_falling, next_rising);
  }
  return total;
}

}  // namespace

long long totalNQueens(int n) {
  if (n <= 0) {
    return 0;
  }
  const unsigned full = (1U << n) - 1;
  return count_below(full, 0, 0, 0);
}
