// Twice the left half leaves out the middle column of an odd n.
// verdict: wrong-answer
// caught-by: counts known-counts
// n: 5
// mistake: middle-column-lost

class Solution {
 public:
  long totalNQueens(int n) {
    mask = (1 << n) - 1;
    if (n == 1) return 1;
    for (int i = 0; i < n / 2; ++i) walk(1 << i, 2 << i, (1 << i) >> 1);
    return 2 * seen;
  }

 private:
  int mask = 0;
  long seen = 0;

  void walk(int a, int b, int c) {
    if (a == mask) ++seen;
    for (int rest = mask & ~(a | b | c); rest != 0; rest &= rest - 1) {
      int low = rest & -rest;
      walk(a | low, (b | low) << 1, (c | low) >> 1);
    }
  }
};
