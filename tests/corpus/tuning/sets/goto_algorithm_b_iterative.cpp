#include <string>
#include <vector>

// Basic backtrack in five numbered steps, as in the lecture notes.
std::vector<std::vector<std::string>> solveNQueens(int n)
{
    std::vector<std::vector<std::string>> visited;
    std::vector<char> a(n + 1), b(2 * n), c(2 * n);
    std::vector<int> x(n + 2);
    int l = 1, t = 0;

enter:
    if (l > n) {
        visited.emplace_back(n, std::string(n, '.'));
        for (int k = 1; k <= n; k++) visited.back()[k - 1][x[k] - 1] = 'Q';
        goto back;
    }
    t = 1;
attempt:
    if (a[t] || b[t + l - 1] || c[t - l + n]) goto again;
    a[t] = b[t + l - 1] = c[t - l + n] = 1;
    x[l++] = t;
    goto enter;
again:
    if (t < n) { t++; goto attempt; }
back:
    if (--l > 0) {
        t = x[l];
        a[t] = b[t + l - 1] = c[t - l + n] = 0;
        goto again;
    }
    return visited;
}
