#include <cstdlib>
#include <string>
#include <vector>
using std::string;
using std::vector;

// CS 330 Homework 5, Algorithm 5.1
class NQueens {
    typedef int idx;
    vector<idx> col;
    int N;
    vector<vector<string>> found;

    bool promising(idx i) {
        idx k = 1;
        bool sw = true;
        while (k < i && sw) {
            if (col[i] == col[k] || std::abs(col[i] - col[k]) == i - k)
                sw = false;
            k++;
        }
        return sw;
    }
    void queens(idx i) {
        if (promising(i)) {
            if (i == N) {
                vector<string> b(N, string(N, '.'));
                for (idx r = 1; r <= N; r++) b[r - 1][col[r] - 1] = 'Q';
                found.push_back(b);
            } else {
                for (idx j = 1; j <= N; j++) {
                    col[i + 1] = j;
                    queens(i + 1);
                }
            }
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        N = n;
        col.assign(n + 1, 0);
        queens(0);
        return found;
    }
};
