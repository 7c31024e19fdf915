#include "nqueens/attack.hpp"

namespace nqueens {

std::optional<Line> shared_line(Square first, Square second) {
  const int down = second.row - first.row;
  const int right = second.column - first.column;
  if (down == 0) return Line::row;
  if (right == 0) return Line::column;
  if (down == right) return Line::falling;
  if (down == -right) return Line::rising;
  return std::nullopt;
}

std::optional<Attack> first_attack(const Board& board) {
  const std::vector<Square> queens = queens_on(board);
  for (auto later = queens.begin(); later != queens.end(); ++later) {
    for (auto earlier = queens.begin(); earlier != later; ++earlier) {
      if (const auto line = shared_line(*earlier, *later)) return Attack{*earlier, *later, *line};
    }
  }
  return std::nullopt;
}

std::optional<Attack> attack_on(const Placement& placement, int column) {
  const Square target{static_cast<int>(placement.size()), column};
  for (int row = 0; row < target.row; ++row) {
    const Square queen{row, placement[row]};
    if (const auto line = shared_line(queen, target)) return Attack{queen, target, *line};
  }
  return std::nullopt;
}

std::string_view name_of(Line line) {
  switch (line) {
    case Line::row:
      return "row";
    case Line::column:
      return "column";
    case Line::falling:
      return "falling diagonal (\\)";
    case Line::rising:
      return "rising diagonal (/)";
  }
  return {};
}

}  // namespace nqueens
