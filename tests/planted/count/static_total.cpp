// The total is a static member, shared by every Solution.
// verdict: wrong-answer
// caught-by: repeat-calls
// n: 2
// mistake: stale-state

class Solution {
 public:
  long totalNQueens(int n) {
    mask = (1 << n) - 1;
    walk(0, 0, 0);
    return seen;
  }

 private:
  int mask = 0;
  static inline long seen = 0;

  void walk(int a, int b, int c) {
    if (a == mask) ++seen;
    for (int rest = mask & ~(a | b | c); rest != 0; rest &= rest - 1) {
      int low = rest & -rest;
      walk(a | low, (b | low) << 1, (c | low) >> 1);
    }
  }
};
