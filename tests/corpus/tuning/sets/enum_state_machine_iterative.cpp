#include <string>
#include <vector>

class QueenEnumerator {
public:
    explicit QueenEnumerator(int n) : n_(n), at_(n, -1), col_(n), sum_(2 * n), dif_(2 * n) {}

    /// Moves to the next solution; false when there are no more.
    bool next() {
        for (;;) {
            switch (state_) {
            case State::Advance:
                state_ = ++at_[row_] < n_ ? State::Test : State::Retreat;
                break;
            case State::Test: {
                const int c = at_[row_];
                state_ = col_[c] || sum_[row_ + c] || dif_[row_ - c + n_] ? State::Advance : State::Place;
                break;
            }
            case State::Place:
                state_ = State::Advance;
                if (row_ == n_ - 1) return true;
                occupy(true);
                at_[++row_] = -1;
                break;
            case State::Retreat:
                if (row_ == 0) return false;
                --row_;
                occupy(false);
                state_ = State::Advance;
                break;
            }
        }
    }

    std::vector<std::string> board() const {
        std::vector<std::string> rows(n_, std::string(n_, '.'));
        for (int r = 0; r < n_; ++r) rows[r][at_[r]] = 'Q';
        return rows;
    }

private:
    enum class State { Advance, Test, Place, Retreat };

    void occupy(bool on) {
        const int c = at_[row_];
        col_[c] = on;
        sum_[row_ + c] = on;
        dif_[row_ - c + n_] = on;
    }

    int n_, row_ = 0;
    State state_ = State::Advance;
    std::vector<int> at_;
    std::vector<bool> col_, sum_, dif_;
};

class Solution {
public:
    std::vector<std::vector<std::string>> solveNQueens(int n) {
        std::vector<std::vector<std::string>> all;
        for (QueenEnumerator e(n); e.next();) all.push_back(e.board());
        return all;
    }
};
