class Solution {
public:
    int P[11];
    bool hashTable[11] = {false};
    vector<vector<string>> res;
    bool legal(int n) {
        bool a[24] = {false}, b[24] = {false};
        for (int i = 0; i < n; i++) {
            if (a[i + P[i]] || b[i - P[i] + n]) return false;
            a[i + P[i]] = b[i - P[i] + n] = true;
        }
        return true;
    }
    void generateP(int index, int n) {
        if (index == n) {
            if (legal(n)) {
                vector<string> t(n, string(n, '.'));
                for (int i = 0; i < n; i++) t[i][P[i]] = 'Q';
                res.push_back(t);
            }
            return;
        }
        for (int x = 0; x < n; x++) {
            if (hashTable[x] == false) {
                P[index] = x;
                hashTable[x] = true;
                generateP(index + 1, n);
                hashTable[x] = false;
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        generateP(0, n);
        return res;
    }
};
