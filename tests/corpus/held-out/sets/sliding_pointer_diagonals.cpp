class Solution {
    vector<vector<string>> r;
    vector<string> b;
    // the two diagonal pointers slide by one cell per row, so no index maths
    void f(int left, char *v, char *p, char *q) {
        if (!left) { r.push_back(b); return; }
        for (char &cell : b[left - 1]) {
            auto i = &cell - b[left - 1].data();
            if (v[i] + p[i] + q[i]) continue;
            v[i] = p[i] = q[i] = cell = 'Q';
            f(left - 1, v, p + 1, q - 1);
            v[i] = p[i] = q[i] = 0;
            cell = '.';
        }
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        char v[16]{}, p[32]{}, q[32]{};
        b.assign(n, string(n, '.'));
        f(n, v, p, q + n);
        return r;
    }
};
