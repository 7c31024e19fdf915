#include <numeric>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n);

private:
    void arrange(size_t k);
    vector<size_t> perm;
    bool up[64] = {}, down[64] = {};
    vector<vector<string>> boards;
};

void Solution::arrange(size_t k) {
    const size_t n = perm.size();
    if (k == n) {
        vector<string> b(n, string(n, '.'));
        for (size_t i = 0; i < n; i++) b[i][perm[i]] = 'Q';
        boards.push_back(b);
    }
    for (size_t i = k; i < n; i++) {
        size_t u = k + perm[i], d = n + k - perm[i];
        if (up[u] || down[d]) continue;
        up[u] = down[d] = true;
        swap(perm[i], perm[k]);
        arrange(k + 1);
        swap(perm[i], perm[k]);
        up[u] = down[d] = false;
    }
}

vector<vector<string>> Solution::solveNQueens(int n) {
    perm.resize(n);
    iota(perm.begin(), perm.end(), 0);
    arrange(0);
    return boards;
}
