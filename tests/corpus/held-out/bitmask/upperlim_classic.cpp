long sum = 0, upperlim = 1;

// 试探算法从最右边的列开始
void test(long row, long ld, long rd)
{
    if (row != upperlim)
    {
        long pos = upperlim & ~(row | ld | rd);
        while (pos)
        {
            long p = pos & -pos;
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
    return sum;
}
