#include <array>
#include <bit>
#include <string>
#include <vector>

// Forward checking plus "minimum remaining values": fill the tightest row next.
class Solution {
    using Domains = std::array<unsigned, 16>;
    int n_ = 0;
    std::vector<std::string> grid_;
    std::vector<std::vector<std::string>> all_;

    void search(const Domains& dom, unsigned done) {
        int best = -1;
        for (int r = 0; r < n_; ++r)
            if (!(done >> r & 1) && (best < 0 || std::popcount(dom[r]) < std::popcount(dom[best]))) best = r;
        if (best < 0) {
            all_.push_back(grid_);
            return;
        }
        for (unsigned left = dom[best]; left; left &= left - 1) {
            const int c = std::countr_zero(left);
            const unsigned q = 1u << c;
            Domains next = dom;
            for (int r = 0; r < n_; ++r) {
                const int d = r > best ? r - best : best - r;
                next[r] &= ~(q | q << d | q >> d);
            }
            grid_[best][c] = 'Q';
            search(next, done | 1u << best);
            grid_[best][c] = '.';
        }
    }

public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        n_ = n;
        grid_.assign(n, std::string(n, '.'));
        Domains dom;
        dom.fill((1u << n) - 1);
        search(dom, 0);
        return all_;
    }
};
