#include "border.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <set>
#include <utility>

#include "nqueens/attack.hpp"
#include "nqueens/symmetry.hpp"

namespace nqueens::counter {
namespace {

std::array<Square, 4> queens_of(int n, const Border& border) {
  return {{{0, border.top}, {n - 1, border.bottom}, {border.left, 0}, {border.right, n - 1}}};
}

bool is_peaceful(int n, const Border& border) {
  const auto queens = queens_of(n, border);
  for (const Square first : queens) {
    for (const Square second : queens) {
      if (first < second && shared_line(first, second)) return false;
    }
  }
  return true;
}

Border image_of(int n, Border b, const Symmetry& symmetry) {
  const int last = n - 1;
  if (symmetry.transposes) b = {b.left, b.right, b.top, b.bottom};
  if (symmetry.flips_rows) b = {b.bottom, b.top, last - b.left, last - b.right};
  if (symmetry.flips_columns) b = {last - b.top, last - b.bottom, b.right, b.left};
  return b;
}

bool is_smallest_image(int n, const Border& border) {
  return std::all_of(kSymmetries.begin(), kSymmetries.end(), [&](const Symmetry& symmetry) {
    return border <= image_of(n, border, symmetry);
  });
}

std::vector<OpenRow> open_rows(int n, const Border& border) {
  std::vector<OpenRow> rows;
  for (int row = 1; row < n - 1; ++row) {
    if (row == border.left || row == border.right) continue;
    Mask allowed = (Mask{1} << n) - 1;
    for (const Square queen : queens_of(n, border)) {
      const Mask column = Mask{1} << queen.column;
      const int distance = std::abs(row - queen.row);
      allowed &= ~(column | column << distance | column >> distance);
    }
    rows.push_back({row, allowed});
  }
  return rows;
}

// A guess at the size of the search: the number of choices near its root.
double estimated_cost(const std::vector<OpenRow>& rows) {
  double choices = 1;
  for (std::size_t i = 0; i < rows.size() / 2; ++i) choices *= std::popcount(rows[i].allowed);
  return choices;
}

}  // namespace

// All images of a border have the same count but not the same search tree, so take a cheap one.
Job job_for(int n, const Border& border) {
  std::set<Border> images;
  for (const Symmetry& symmetry : kSymmetries) images.insert(image_of(n, border, symmetry));
  std::vector<OpenRow> cheapest = open_rows(n, border);
  for (const Border& image : images) {
    std::vector<OpenRow> rows = open_rows(n, image);
    if (estimated_cost(rows) < estimated_cost(cheapest)) cheapest = std::move(rows);
  }
  return {cheapest, static_cast<int>(images.size())};
}

std::vector<Border> distinct_borders(int n) {
  std::vector<Border> borders;
  for (int top = 0; top < n; ++top) {
    for (int bottom = 0; bottom < n; ++bottom) {
      for (int left = 0; left < n; ++left) {
        for (int right = 0; right < n; ++right) {
          const Border border{top, bottom, left, right};
          if (is_smallest_image(n, border) && is_peaceful(n, border)) borders.push_back(border);
        }
      }
    }
  }
  return borders;
}

}  // namespace nqueens::counter
