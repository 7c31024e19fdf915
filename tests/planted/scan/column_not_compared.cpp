// Only the diagonals are compared, so queens share columns.
// verdict: wrong-answer
// caught-by: counts
// n: 2
// mistake: column-unchecked

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

typedef std::vector<std::string> Picture;

static bool fits(const std::vector<int>& at, int k)
{
    for (int i = 0; i < k; i++) {
        if (std::abs(at[k] - at[i]) == k - i)
            return false;
    }
    return true;
}

static Picture picture(const std::vector<int>& at)
{
    int n = at.size();
    Picture p;
    for (int c : at)
        p.push_back(std::string(c, '.') + "Q" + std::string(n - c - 1, '.'));
    return p;
}

static void extend(std::vector<int>& at, int k, std::vector<Picture>& all)
{
    int n = at.size();
    if (k == n) {
        all.push_back(picture(at));
        return;
    }
    for (int c = 0; c < n; c++) {
        at[k] = c;
        if (fits(at, k))
            extend(at, k + 1, all);
    }
}

std::vector<Picture> solveNQueens(int n)
{
    std::vector<Picture> all;
    std::vector<int> at(n);
    extend(at, 0, all);
    return all;
}
