class Solution {
    struct Frame {
        int cols, left, right;
        vector<int> picks;
    };

    static int indexOf(int bit) {
        int i = 0;
        while (bit >>= 1) i++;
        return i;
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        const int ALL = (1 << n) - 1;
        vector<vector<string>> boards;
        deque<Frame> work(1, Frame{0, 0, 0, {}});
        do {
            Frame f = work.back();
            work.pop_back();
            if (f.cols == ALL) {
                vector<string> b(n, string(n, '.'));
                for (int r = 0; r < n; r++) b[r][indexOf(f.picks[r])] = 'Q';
                boards.push_back(b);
            }
            int open = ALL ^ (f.cols | f.left | f.right);
            while (open) {
                int bit = open & -open;
                open ^= bit;
                work.push_back({f.cols | bit, (f.left | bit) << 1 & ALL, (f.right | bit) >> 1, f.picks});
                work.back().picks.push_back(bit);
            }
        } while (!work.empty());
        return boards;
    }
};
