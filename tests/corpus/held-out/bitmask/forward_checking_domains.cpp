#include <array>
#include <cmath>
#include <string>
#include <vector>

// CSP formulation: one variable per row, domain kept as a bit field.
class Solution {
    using Domains = std::array<int, 12>;
    std::vector<std::vector<std::string>> models;

    void assign(const Domains& dom, int var, int n) {
        if (var == n) {
            std::vector<std::string> b(n, std::string(n, '.'));
            for (int i = 0; i < n; ++i) b[i][std::ilogb(dom[i])] = 'Q';
            models.push_back(b);
            return;
        }
        for (int rest = dom[var]; rest != 0;) {
            const int without = rest & (rest - 1);
            const int value = rest ^ without;
            rest = without;
            Domains next = dom;
            next[var] = value;
            bool wipeout = false;
            for (int k = 1; var + k < n && !wipeout; ++k) {
                next[var + k] &= ~(value | value << k | value >> k);
                wipeout = next[var + k] == 0;
            }
            if (!wipeout) assign(next, var + 1, n);
        }
    }

public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        Domains dom;
        dom.fill((1 << n) - 1);
        assign(dom, 0, n);
        return models;
    }
};
