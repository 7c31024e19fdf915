#include <bitset>
using namespace std;
bitset<30> column, diag1, diag2;
void toggle(int y, int x, int n) { column.flip(x); diag1.flip(x+y); diag2.flip(x-y+n-1); }
void search(int y, int n, int &cnt) {
    if (y == n) { cnt++; return; }
    for (int x = 0; x < n; x++) {
        if (column.test(x) || diag1.test(x+y) || diag2.test(x-y+n-1)) continue;
        toggle(y, x, n);
        search(y+1, n, cnt);
        toggle(y, x, n);
    }
}
int totalNQueens(int n) { int cnt = 0; search(0, n, cnt); return cnt; }
