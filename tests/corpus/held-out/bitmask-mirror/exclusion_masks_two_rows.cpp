// Rule out one half of row 1; if the queen sits in the middle, rule out half of row 2.
class Solution {
    int count = 0, done = 0;
    void inner(int ld, int col, int rd, int ex1, int ex2) {
        if (col == done) { count++; return; }
        int poss = ~(ld | rd | col | ex1) & done;
        while (poss) {
            int bit = poss & -poss;
            poss = poss ^ bit;
            inner((ld | bit) >> 1, col | bit, (rd | bit) << 1, ex2, 0);
            ex2 = 0;
        }
    }
public:
    int totalNQueens(int n) {
        if (n == 1) return 1;
        done = (1 << n) - 1;
        int excl = (1 << (n / 2)) - 1;
        inner(0, 0, 0, excl, n % 2 ? excl : 0);
        return count << 1;
    }
};
