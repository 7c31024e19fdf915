// A reference to the top of the stack is used after a push has moved the stack.
// verdict: crash
// caught-by: runs
// n: 2
// mistake: use-after-free

#include <string>
#include <vector>

struct Node {
  int cols, left, right;
  std::vector<std::string> rows;
};

std::vector<std::vector<std::string>> solveNQueens(int n) {
  std::vector<std::vector<std::string>> done;
  std::vector<Node> todo(1);
  while (!todo.empty()) {
    const size_t top = todo.size() - 1;
    const Node& node = todo[top];
    if ((int)node.rows.size() == n) done.push_back(node.rows);
    for (int c = 0; c < n; ++c) {
      int bit = 1 << c;
      if ((node.cols | node.left | node.right) & bit) continue;
      Node next{node.cols | bit, (node.left | bit) << 1, (node.right | bit) >> 1, node.rows};
      next.rows.emplace_back(n, '.');
      next.rows.back()[c] = 'Q';
      todo.push_back(next);
    }
    todo.erase(todo.begin() + top);
  }
  return done;
}
