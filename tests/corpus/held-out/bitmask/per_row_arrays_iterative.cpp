#include <string>
#include <vector>

std::vector<std::vector<std::string>> solveNQueens(int n)
{
    std::vector<std::vector<std::string>> out;
    unsigned down[17] = {0}, left[17] = {0}, right[17] = {0}, todo[17], pick[17];
    const unsigned all = ~(~0u << n);
    int d = 0;
    todo[0] = all;
    for (;;) {
        if (todo[d] == 0) {
            if (d-- == 0) break;
            continue;
        }
        unsigned b = pick[d] = todo[d] & (~todo[d] + 1);
        todo[d] ^= b;
        if (d == n - 1) {
            std::vector<std::string> g(n);
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) g[i] += ".Q"[pick[i] >> j & 1];
            out.push_back(g);
        } else {
            down[d + 1] = down[d] | b;
            left[d + 1] = (left[d] | b) << 1;
            right[d + 1] = (right[d] | b) >> 1;
            ++d;
            todo[d] = all & ~(down[d] | left[d] | right[d]);
        }
    }
    return out;
}
