// The diagonal masks are rebuilt from the newest queen alone.
// verdict: wrong-answer
// caught-by: counts known-counts
// n: 5
// mistake: previous-row-only

class Solution {
 public:
  long totalNQueens(int n) {
    mask = (1 << n) - 1;
    walk(0, 0, 0);
    return seen;
  }

 private:
  int mask = 0;
  long seen = 0;

  void walk(int a, int b, int c) {
    if (a == mask) ++seen;
    for (int rest = mask & ~(a | b | c); rest != 0; rest &= rest - 1) {
      int low = rest & -rest;
      walk(a | low, low << 1, low >> 1);
    }
  }
};
