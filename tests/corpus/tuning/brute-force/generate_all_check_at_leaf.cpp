#include <string>
#include <vector>
using namespace std;

const int maxn = 16;
int P[maxn];
bool hashTable[maxn];

bool valid(int n) {
    bool sum[2 * maxn] = {false}, diff[2 * maxn] = {false};
    for (int i = 0; i < n; i++) {
        if (sum[i + P[i]] || diff[i - P[i] + n]) return false;
        sum[i + P[i]] = diff[i - P[i] + n] = true;
    }
    return true;
}

void generateP(int index, int n, vector<vector<string> >& res) {
    if (index == n) {
        if (valid(n)) {
            vector<string> b(n, string(n, '.'));
            for (int i = 0; i < n; i++) b[i][P[i]] = 'Q';
            res.push_back(b);
        }
        return;
    }
    for (int x = 0; x < n; x++) {
        if (hashTable[x] == false) {
            P[index] = x;
            hashTable[x] = true;
            generateP(index + 1, n, res);
            hashTable[x] = false;
        }
    }
}

vector<vector<string> > solveNQueens(int n) {
    vector<vector<string> > res;
    generateP(0, n, res);
    return res;
}
