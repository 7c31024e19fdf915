#include <string>
#include <vector>
using namespace std;

// AI assignment 2: CSP with forward checking.
// bannedBy[r][c] is the row whose queen removed value c from variable r, or -1.
class Solution {
    int n;
    vector<vector<int>> bannedBy;
    vector<int> domainSize, assignment;
    vector<vector<string>> solutions;

    bool forwardCheck(int var, int value) {
        for (int r = var + 1; r < n; r++) {
            for (int c : {value - (r - var), value, value + (r - var)}) {
                if (c >= 0 && c < n && bannedBy[r][c] == -1) {
                    bannedBy[r][c] = var;
                    domainSize[r]--;
                }
            }
            if (domainSize[r] == 0) return false;  // wipe-out
        }
        return true;
    }

    void restore(int var) {
        for (int r = var + 1; r < n; r++)
            for (int& by : bannedBy[r])
                if (by == var) { by = -1; domainSize[r]++; }
    }

    void assign(int var) {
        if (var == n) {
            vector<string> b(n, string(n, '.'));
            for (int r = 0; r < n; r++) b[r][assignment[r]] = 'Q';
            solutions.push_back(b);
            return;
        }
        for (int value = 0; value < n; value++) {
            if (bannedBy[var][value] != -1) continue;
            assignment[var] = value;
            if (forwardCheck(var, value)) assign(var + 1);
            restore(var);
        }
    }

public:
    vector<vector<string>> solveNQueens(int size) {
        n = size;
        bannedBy.assign(n, vector<int>(n, -1));
        domainSize.assign(n, n);
        assignment.assign(n, 0);
        assign(0);
        return solutions;
    }
};
