// The eight queens program of a textbook, with n ignored.
// verdict: wrong-answer
// caught-by: examples counts
// n: 1
// mistake: fixed-size
const int ALL = 255;

int ways(int cols, int l, int r) {
  if (cols == ALL) return 1;
  int total = 0;
  for (int f = ALL & ~(cols | l | r); f; f &= f - 1) {
    int b = f & -f;
    total += ways(cols | b, (l | b) << 1, (r | b) >> 1);
  }
  return total;
}

int totalNQueens(int) { return ways(0, 0, 0); }
