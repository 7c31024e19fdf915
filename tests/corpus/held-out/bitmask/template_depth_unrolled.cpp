#include <utility>

template <int Left>
inline int place(unsigned open, unsigned l, unsigned r) {
    if constexpr (Left == 0) {
        return 1;
    } else {
        int total = 0;
        for (unsigned m = open & ~l & ~r; m != 0; m &= m - 1) {
            const unsigned q = m & -m;
            total += place<Left - 1>(open ^ q, (l | q) << 1, (r | q) >> 1);
        }
        return total;
    }
}

// Once the last queen is down the recursion ends at compile time.
template <int... N>
int dispatch(int n, std::integer_sequence<int, N...>) {
    return ((n == N ? place<N>((1u << N) - 1, 0, 0) : 0) + ...);
}

int totalNQueens(int n) { return dispatch(n, std::make_integer_sequence<int, 13>{}); }
