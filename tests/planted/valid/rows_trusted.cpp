// As in a search, no row is expected to hold two queens.
// verdict: wrong-answer
// caught-by: same-row
bool isValidBoard(vector<string> board) {
  int n = board.size();
  vector<pair<int, int>> queens;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (board[r][c] == 'Q') queens.push_back({r, c});
  for (int i = 0; i < (int)queens.size(); i++)
    for (int j = 0; j < i; j++) {
      int down = queens[i].first - queens[j].first;
      int across = abs(queens[i].second - queens[j].second);
      if (across == 0 || down == across) return false;
    }
  return (int)queens.size() == n;
}
