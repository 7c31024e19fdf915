// A column is compared with the number of rows.
// verdict: wrong-answer
// caught-by: finds-words
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int r = 0; r < (int)board.size(); r++)
      for (int c = 0; c < (int)board[0].size(); c++)
        if (go(board, word, r, c, 0)) return true;
    return false;
  }

  bool go(vector<vector<char>>& board, string& word, int r, int c, int k) {
    if (k == (int)word.size()) return true;
    if (r < 0 || c < 0 || r >= (int)board.size() || c >= (int)board.size()) return false;
    if (board[r][c] != word[k]) return false;
    board[r][c] = '*';
    bool found = go(board, word, r + 1, c, k + 1) || go(board, word, r - 1, c, k + 1) ||
                 go(board, word, r, c + 1, k + 1) || go(board, word, r, c - 1, k + 1);
    board[r][c] = word[k];
    return found;
  }
};
