// freeSquares lets stray high bits through, and the next masks add the queen after the shift.
// verdict: wrong-answer
// caught-by: free-squares next-falling next-rising

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool attacks(int r1, int c1, int r2, int c2) {
    return r1 == r2 || c1 == c2 || abs(r1 - r2) == abs(c1 - c2);
}
int fallingDiagonal(int n, int r, int c) { return c - r + n - 1; }
int risingDiagonal(int, int r, int c) { return r + c; }
unsigned freeSquares(int n, unsigned a, unsigned b, unsigned c) {
    return (a | b | c) ^ ((1u << n) - 1);
}
unsigned nextFalling(unsigned m, unsigned q) { return m << 1 | q; }
unsigned nextRising(unsigned m, unsigned q) { return m >> 1 | q; }
vector<string> mirror(vector<string> b) {
    for (auto& s : b) reverse(s.begin(), s.end());
    return b;
}
