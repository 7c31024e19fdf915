#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

// Algorithms, homework 5: checknode over the state space tree
class Solution {
    int N;
    int col[32];
    vector<vector<string> > out;

    bool promising(int i) {
        int k = 1;
        bool sw = true;
        while (k < i && sw) {
            if (col[i] == col[k] || abs(col[i] - col[k]) == i - k) sw = false;
            k++;
        }
        return sw;
    }

    void queens(int i) {
        if (promising(i)) {
            if (i == N) {
                vector<string> b;
                for (int r = 1; r <= N; r++)
                    b.push_back(string(col[r] - 1, '.') + "Q" + string(N - col[r], '.'));
                out.push_back(b);
            } else {
                for (int j = 1; j <= N; j++) {
                    col[i + 1] = j;
                    queens(i + 1);
                }
            }
        }
    }

public:
    vector<vector<string> > solveNQueens(int n) {
        N = n;
        queens(0);
        return out;
    }
};
