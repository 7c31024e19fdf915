// The free squares are not cut to n bits, so the search wanders over 32 columns.
// verdict: timeout
// caught-by: runs
// n: 1
// mistake: mask-not-cut
int ways(unsigned all, unsigned cols, unsigned l, unsigned r) {
  if (cols == all) return 1;
  int total = 0;
  for (unsigned f = ~(cols | l | r); f; f &= f - 1) {
    unsigned b = f & -f;
    total += ways(all, cols | b, (l | b) << 1, (r | b) >> 1);
  }
  return total;
}

int totalNQueens(int n) { return ways((1u << n) - 1, 0, 0, 0); }
