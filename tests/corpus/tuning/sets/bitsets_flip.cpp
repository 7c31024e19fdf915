#include <bitset>

class Solution {
    std::bitset<32> file_;
    std::bitset<64> diag_, anti_;

    void toggle(int r, int c) {
        file_.flip(c);
        diag_.flip(r + c);
        anti_.flip(31 + r - c);
    }

public:
    int totalNQueens(int n, int r = 0) {
        if (r == n) return 1;
        int total = 0;
        for (int c = 0; c < n; ++c) {
            if (file_.test(c) || diag_.test(r + c) || anti_.test(31 + r - c)) continue;
            toggle(r, c);
            total += totalNQueens(n, r + 1);
            toggle(r, c);
        }
        return total;
    }
};
