// The top node is never popped, and each turn of the loop keeps a megabyte for its log.
// verdict: memory-limit
// caught-by: runs
// n: 1

#include <string>
#include <vector>

struct Node {
  int cols, left, right;
  std::vector<std::string> rows;
};

std::vector<std::vector<std::string>> solveNQueens(int n) {
  std::vector<std::vector<std::string>> done;
  std::vector<std::string> logs;
  std::vector<Node> todo(1);
  while (!todo.empty()) {
    Node node = todo.back();
    logs.emplace_back(1 << 20, ' ');
    if ((int)node.rows.size() == n) done.push_back(node.rows);
    for (int c = 0; c < n; ++c) {
      int bit = 1 << c;
      if ((node.cols | node.left | node.right) & bit) continue;
      Node next{node.cols | bit, (node.left | bit) << 1, (node.right | bit) >> 1, node.rows};
      next.rows.emplace_back(n, '.');
      next.rows.back()[c] = 'Q';
      todo.push_back(next);
    }
  }
  return done;
}
