#include <stdint.h>

typedef struct { uint32_t col, neg, pos, avail; } level_t;

int totalNQueens(int n)
{
    level_t levels[34];
    const uint32_t mask = (UINT32_C(1) << n) - 1;
    int total = 0;

    if (n == 1) return 1;
    for (int first = 0; 2 * first < n; first++) {
        const int weight = (2 * first == n - 1) ? 1 : 2;
        level_t *p = levels + 1;
        p->col = UINT32_C(1) << first;
        p->neg = p->col >> 1;
        p->pos = p->col << 1;
        p->avail = mask & ~(p->col | p->neg | p->pos);
        while (p != levels) {
            if (p->avail == 0) { p--; continue; }
            if (p - levels == n - 1) {      /* last row: one square at most */
                total += weight;
                p--;
                continue;
            }
            uint32_t lsb = p->avail & -p->avail;
            p->avail ^= lsb;
            p[1].col = p->col | lsb;
            p[1].neg = (p->neg | lsb) >> 1;
            p[1].pos = (p->pos | lsb) << 1;
            p++;
            p->avail = mask & ~(p->col | p->neg | p->pos);
        }
    }
    return total;
}
