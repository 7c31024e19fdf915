#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

class Queens {
public:
    static std::vector<std::vector<std::string>> solveNQueens(int n) {
        if (n == 1) return {{"Q"}};
        // A solution is packed four bits a row. Of each mirror pair we search the one
        // whose first two rows compare lower.
        std::vector<std::uint64_t> packed;
        for (int a = 0; a <= n - 1 - a; ++a)
            for (int b = 0; b < (2 * a == n - 1 ? a : n); ++b) {
                if (std::abs(a - b) < 2) continue;
                const unsigned p = 1u << a, q = 1u << b;
                complete(((1u << n) - 1) ^ p ^ q, p << 2 | q << 1, p >> 2 | q >> 1, a * 16 + b, packed);
            }

        std::vector<std::vector<std::string>> boards(2 * packed.size(), std::vector<std::string>(n, std::string(n, '.')));
        for (std::size_t i = 0; i < packed.size(); ++i)
            for (int r = n; r-- > 0; packed[i] >>= 4) {
                const int c = packed[i] & 15;
                boards[i][r][c] = 'Q';
                boards[boards.size() - 1 - i][r][n - 1 - c] = 'Q';
            }
        return boards;
    }

private:
    static void complete(unsigned open, unsigned l, unsigned r, std::uint64_t code, std::vector<std::uint64_t>& out) {
        if (!open) out.push_back(code);
        for (unsigned m = open & ~(l | r); m; m &= m - 1) {
            const unsigned bit = m & -m;
            complete(open ^ bit, (l | bit) << 1, (r | bit) >> 1, code << 4 | __builtin_ctz(bit), out);
        }
    }
};
