#include <stdlib.h>

struct search {
    int n, count;
    int *next;          /* list of unused columns, next[0] is the head */
    char *up, *down;
};

static void try_row(struct search *s, int r)
{
    int prev, c;
    for (prev = 0; (c = s->next[prev]) != 0; prev = c) {
        if (s->up[r + c] || s->down[s->n + r - c])
            continue;
        if (r == s->n - 1) {
            s->count++;
            return;
        }
        s->next[prev] = s->next[c];
        s->up[r + c] = s->down[s->n + r - c] = 1;
        try_row(s, r + 1);
        s->up[r + c] = s->down[s->n + r - c] = 0;
        s->next[prev] = c;
    }
}

int totalNQueens(int n)
{
    struct search s;
    int i;
    s.n = n;
    s.count = 0;
    s.next = (int *)calloc(n + 1, sizeof(int));
    s.up = (char *)calloc(2 * n + 1, 1);
    s.down = (char *)calloc(2 * n + 1, 1);
    for (i = 0; i < n; i++)
        s.next[i] = i + 1;
    try_row(&s, 0);
    free(s.next);
    free(s.up);
    free(s.down);
    return s.count;
}
