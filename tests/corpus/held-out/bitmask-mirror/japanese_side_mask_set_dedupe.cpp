#include <set>
#include <string>
#include <vector>
using namespace std;

int SIZE, MASK, BOARD[16];
set<vector<string>> KAI;

void Display()
{
    vector<string> a(SIZE), b(SIZE);
    for (int y = 0; y < SIZE; y++) {
        for (int bit = 1; bit <= MASK; bit <<= 1) a[y] += (BOARD[y] & bit) ? 'Q' : '.';
        b[y].assign(a[y].rbegin(), a[y].rend());   // 左右反転
    }
    KAI.insert(a);
    KAI.insert(b);
}
void Backtrack(int y, int left, int down, int right)
{
    int bitmap, bit;
    if (y == SIZE) {
        Display();
    } else {
        bitmap = MASK & ~(left | down | right);
        while (bitmap) {
            bitmap ^= BOARD[y] = bit = -bitmap & bitmap;
            Backtrack(y+1, (left | bit)<<1, down | bit, (right | bit)>>1);
        }
    }
}
vector<vector<string>> solveNQueens(int n)
{
    SIZE = n; MASK = (1 << n) - 1; KAI.clear();
    // 1行目は半分だけ調べる
    for (int lo = 1, hi = 1 << (n-1); lo <= hi; lo <<= 1, hi >>= 1) {
        BOARD[0] = lo;
        Backtrack(1, lo<<1, lo, lo>>1);
    }
    return vector<vector<string>>(KAI.begin(), KAI.end());
}
