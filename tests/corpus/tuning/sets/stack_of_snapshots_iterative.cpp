class Solution {
    struct State {
        vector<string> rows;
        set<int> cols, diag, anti;
    };

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        stack<State> st;
        st.push(State());
        while (st.size()) {
            State s = std::move(st.top());
            st.pop();
            int r = s.rows.size();
            if (r == n) {
                res.push_back(s.rows);
                continue;
            }
            for (int c = n - 1; c >= 0; c--) {
                if (s.cols.count(c) + s.diag.count(r - c) + s.anti.count(r + c)) continue;
                State t = s;
                t.cols.insert(c), t.diag.insert(r - c), t.anti.insert(r + c);
                t.rows.push_back(string(n, '.'));
                t.rows[r][c] = 'Q';
                st.push(std::move(t));
            }
        }
        return res;
    }
};
