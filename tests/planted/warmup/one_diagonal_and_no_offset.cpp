// attacks sees one diagonal only, and fallingDiagonal goes negative.
// verdict: wrong-answer
// caught-by: attacks falling-diagonal

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool attacks(int r1, int c1, int r2, int c2) {
    return r1 == r2 || c1 == c2 || r1 - r2 == c1 - c2;
}
int fallingDiagonal(int, int r, int c) { return c - r; }
int risingDiagonal(int, int r, int c) { return r + c; }
unsigned freeSquares(int n, unsigned a, unsigned b, unsigned c) {
    return ~(a | b | c) & ((1u << n) - 1);
}
unsigned nextFalling(unsigned m, unsigned q) { return (m | q) << 1; }
unsigned nextRising(unsigned m, unsigned q) { return (m | q) >> 1; }
vector<string> mirror(vector<string> b) {
    for (auto& s : b) reverse(s.begin(), s.end());
    return b;
}
