// The one rule of the puzzle: which queens attack which.
#pragma once

#include <optional>
#include <string_view>

#include "nqueens/board.hpp"

namespace nqueens {

// A falling diagonal runs down to the right (row - column is constant on it),
// a rising one up to the right (row + column is).
enum class Line { row, column, falling, rising };

struct Attack {
  Square from;
  Square to;
  Line line = Line::row;
};

// The line that two different squares share, if any.
std::optional<Line> shared_line(Square first, Square second);

// The first pair of queens, in reading order, that attack each other.
std::optional<Attack> first_attack(const Board& board);

// Which queen, topmost first, attacks `column` of the next empty row?
std::optional<Attack> attack_on(const Placement& placement, int column);

// "row", "column", "falling diagonal (\)" or "rising diagonal (/)".
std::string_view name_of(Line line);

}  // namespace nqueens
