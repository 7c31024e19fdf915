#include <string>
#include <vector>
using std::string;
using std::vector;

vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> result;
    unsigned todo[33], col[33], ld[33], rd[33], pick[33];
    const unsigned mask = (1u << n) - 1;
    int sp = 0;
    col[0] = ld[0] = rd[0] = 0;
    todo[0] = mask;
    while (sp >= 0) {
        if (!todo[sp]) { --sp; continue; }
        const unsigned bit = pick[sp] = todo[sp] & (0u - todo[sp]);
        todo[sp] &= ~bit;
        if (sp + 1 == n) {
            vector<string> rows(n);
            for (int r = 0; r < n; ++r)
                for (int c = 0; c < n; ++c) rows[r] += (pick[r] >> c & 1) ? 'Q' : '.';
            result.push_back(rows);
            continue;
        }
        col[sp + 1] = col[sp] | bit;
        ld[sp + 1] = (ld[sp] | bit) << 1;
        rd[sp + 1] = (rd[sp] | bit) >> 1;
        ++sp;
        todo[sp] = mask & ~(col[sp] | ld[sp] | rd[sp]);
    }
    return result;
}
