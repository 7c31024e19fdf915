#include <cstdio>

long sum = 0, upperlim = 1;

void test(long row, long ld, long rd)
{
    if (row != upperlim)
    {
        long pos = upperlim & ~(row | ld | rd);
        while (pos)
        {
            long p = pos & (~pos + 1);  // 取最右边的 1
            pos -= p;
            test(row + p, (ld + p) << 1, (rd + p) >> 1);
        }
    }
    else
        sum++;
}

int totalNQueens(int n)
{
    sum = 0;
    upperlim = (1L << n) - 1;
    test(0, 0, 0);
    return (int)sum;
}

int main()
{
    for (int n = 1; n <= 12; n++) printf("%d: %d\n", n, totalNQueens(n));
}
