typedef unsigned __int128 u128;

class Solution {
    u128 attacks[121];
    int n, sq[11];
    vector<vector<string>> out;

    void search(int rank, u128 open) {
        if (rank == n) {
            vector<string> b(n, string(n, '.'));
            for (int i = 0; i < n; i++) b[sq[i] / n][sq[i] % n] = 'Q';
            out.push_back(b);
            return;
        }
        unsigned moves = unsigned(open >> rank * n) & ((1u << n) - 1);
        for (; moves; moves &= moves - 1) {
            sq[rank] = rank * n + __builtin_ctz(moves);
            search(rank + 1, open & ~attacks[sq[rank]]);
        }
    }
public:
    vector<vector<string>> solveNQueens(int size) {
        n = size;
        for (int a = 0; a < n * n; a++) {
            attacks[a] = 0;
            for (int b = 0; b < n * n; b++)
                if (a % n == b % n || abs(a / n - b / n) == abs(a % n - b % n)) attacks[a] |= u128(1) << b;
        }
        search(0, ~u128(0));
        return out;
    }
};
