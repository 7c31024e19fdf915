#include <stack>
#include <string>
#include <vector>
using namespace std;

struct State {
    vector<int> pos;
    vector<bool> c, d, e;
};

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        stack<State> st;
        st.push({{}, vector<bool>(n), vector<bool>(2 * n), vector<bool>(2 * n)});
        while (st.size()) {
            State s = move(st.top());
            st.pop();
            const int r = s.pos.size();
            if (r == n) {
                res.emplace_back(n, string(n, '.'));
                for (int i = 0; i < n; i++) res.back()[i][s.pos[i]] = 'Q';
                continue;
            }
            for (int j = n - 1; j >= 0; j--) {
                if (s.c[j] || s.d[r + j] || s.e[r - j + n]) continue;
                State t = s;
                t.pos.push_back(j);
                t.c[j] = t.d[r + j] = t.e[r - j + n] = true;
                st.push(move(t));
            }
        }
        return res;
    }
};
