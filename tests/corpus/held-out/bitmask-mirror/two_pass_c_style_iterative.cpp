#include <string>
#include <vector>
#define MAX_BOARDSIZE 21

static void emit(int size, const int* aRes, std::vector<std::vector<std::string> >& out)
{
    for (int k = 0; k < 2; ++k) {
        std::vector<std::string> t(size, std::string(size, '.'));
        for (int i = 0; i < size; ++i) {
            int j = 0;
            while ((aRes[i] >> j) != 1) ++j;
            t[i][k ? size - 1 - j : j] = 'Q';
        }
        out.push_back(t);
    }
}

std::vector<std::vector<std::string> > solveNQueens(int size)
{
    std::vector<std::vector<std::string> > out;
    int aRes[MAX_BOARDSIZE], aCol[MAX_BOARDSIZE], aPos[MAX_BOARDSIZE], aNeg[MAX_BOARDSIZE], aStack[MAX_BOARDSIZE];
    int mask = (1 << size) - 1, odd = size & 1;
    if (size == 1) { out.push_back(std::vector<std::string>(1, "Q")); return out; }

    for (int pass = 0; pass < 1 + odd; ++pass) {
        int rows = pass, bitfield = (1 << (size >> 1)) - 1;
        aCol[0] = aPos[0] = aNeg[0] = 0;
        if (pass) { /* centre square, then half of the next row */
            aRes[0] = aCol[1] = 1 << (size >> 1);
            aNeg[1] = aRes[0] >> 1;
            aPos[1] = aRes[0] << 1;
            bitfield >>= 1;
        }
        for (;;) {
            if (0 == bitfield) {
                if (rows == pass) break;
                bitfield = aStack[--rows];
                continue;
            }
            int lsb = -bitfield & bitfield;
            bitfield &= ~lsb;
            aRes[rows] = lsb;
            if (rows < size - 1) {
                int p = rows++;
                aCol[rows] = aCol[p] | lsb;
                aNeg[rows] = (aNeg[p] | lsb) >> 1;
                aPos[rows] = (aPos[p] | lsb) << 1;
                aStack[p] = bitfield;
                bitfield = mask & ~(aCol[rows] | aNeg[rows] | aPos[rows]);
            } else {
                emit(size, aRes, out);
            }
        }
    }
    return out;
}
