// A solution of the kata `count` that is known to be right. It is graded before any student's, and
// if it does not pass, the fault is the machine's. It is not a reference, which may be withheld.
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

namespace {

// Columns before `row` are settled; the rest are those still unused.
int arrangements(std::vector<int>& columns, int row) {
  const int n = static_cast<int>(columns.size());
  if (row == n) return 1;
  int total = 0;
  for (int next = row; next < n; ++next) {
    std::swap(columns[row], columns[next]);
    int above = 0;
    while (above < row && std::abs(columns[row] - columns[above]) != row - above) ++above;
    if (above == row) total += arrangements(columns, row + 1);
    std::swap(columns[row], columns[next]);
  }
  return total;
}

}  // namespace

int totalNQueens(int n) {
  if (n <= 0) return 0;
  std::vector<int> columns(n);
  std::iota(columns.begin(), columns.end(), 0);
  return arrangements(columns, 0);
}
