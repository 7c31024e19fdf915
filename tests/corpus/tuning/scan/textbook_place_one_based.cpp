#include <stdio.h>
#include <stdlib.h>

#define MAX 20

int x[MAX + 1];
int sum;

/* Can queen k go in column i? */
int Place(int k, int i)
{
    int j;
    for (j = 1; j < k; j++)
        if (x[j] == i || abs(x[j] - i) == abs(j - k))
            return 0;
    return 1;
}

void NQueens(int k, int n)
{
    int i;
    for (i = 1; i <= n; i++) {
        if (Place(k, i)) {
            x[k] = i;
            if (k == n) sum++;
            else NQueens(k + 1, n);
        }
    }
}

int totalNQueens(int n)
{
    sum = 0;
    NQueens(1, n);
    return sum;
}

int main(void)
{
    int n;
    printf("Enter the number of queens: ");
    if (scanf("%d", &n) != 1 || n < 1 || n > MAX) return 1;
    printf("%d solutions\n", totalNQueens(n));
    return 0;
}
