#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Queen {
    int x, y;
    Queen(int xx = 0, int yy = 0) : x(xx), y(yy) {}
    // 重载判等操作符，以检测不同皇后之间可能的冲突
    bool operator==(Queen const& q) const {
        return (x == q.x) || (y == q.y) || (x + y == q.x + q.y) || (x - y == q.x - q.y);
    }
};
#include <algorithm>
vector<vector<string>> solveNQueens(int N) {
    vector<vector<string>> all;
    vector<Queen> solu;
    Queen q(0, 0);
    do {
        if (N <= (int)solu.size() || N <= q.y) {
            q = solu.back(); solu.pop_back(); q.y++;
        } else {
            while (q.y < N && find(solu.begin(), solu.end(), q) != solu.end()) q.y++;
            if (N > q.y) {
                solu.push_back(q);
                if (N <= (int)solu.size()) {
                    vector<string> b(N, string(N, '.'));
                    for (const Queen& p : solu) b[p.x][p.y] = 'Q';
                    all.push_back(b);
                }
                q.x++; q.y = 0;
            }
        }
    } while (0 < q.x || q.y < N);
    return all;
}
