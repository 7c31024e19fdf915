// risingDiagonal wraps round, joining two diagonals, and mirror flips top to bottom.
// verdict: wrong-answer
// caught-by: rising-diagonal mirror

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool attacks(int r1, int c1, int r2, int c2) {
    return r1 == r2 || c1 == c2 || abs(r1 - r2) == abs(c1 - c2);
}
int fallingDiagonal(int n, int r, int c) { return c - r + n - 1; }
int risingDiagonal(int n, int r, int c) { return (r + c) % n; }
unsigned freeSquares(int n, unsigned a, unsigned b, unsigned c) {
    return ~(a | b | c) & ((1u << n) - 1);
}
unsigned nextFalling(unsigned m, unsigned q) { return (m | q) << 1; }
unsigned nextRising(unsigned m, unsigned q) { return (m | q) >> 1; }
vector<string> mirror(vector<string> b) {
    reverse(b.begin(), b.end());
    return b;
}
