#include <stdlib.h>
#define MAXN 20
static int x[MAXN + 1];

/* 考察皇后k放置在x[k]列是否发生冲突 */
static int Place(int k)
{
    int j;
    for (j = 1; j < k; j++)
        if ((abs(k - j) == abs(x[j] - x[k])) || (x[j] == x[k]))
            return 0;
    return 1;
}

int totalNQueens(int n)
{
    int k = 1, sum = 0;
    x[1] = 0;
    while (k > 0) {
        x[k] += 1;
        while ((x[k] <= n) && !Place(k))
            x[k] += 1;
        if (x[k] <= n)
            if (k == n) sum++;
            else { k++; x[k] = 0; }
        else k--;
    }
    return sum;
}
