// The domain's words. Rows and columns count from 0, and row 0 is the top.
#pragma once

#include <compare>
#include <string>
#include <vector>

namespace nqueens {

inline constexpr char kQueen = 'Q';
inline constexpr char kEmpty = '.';

// One string per row. A board that a solution returned may have any shape.
using Board = std::vector<std::string>;
using Boards = std::vector<Board>;

// A board filled from row 0 down: placement[row] is that queen's column.
using Placement = std::vector<int>;

struct Square {
  int row = 0;
  int column = 0;
  friend auto operator<=>(const Square&, const Square&) = default;
};

Board empty_board(int n);

// An n x n board; the rows below a short placement stay empty. Columns count from 0, and a queen
// off the board throws std::out_of_range.
Board draw(int n, const Placement& placement);

// In reading order.
std::vector<Square> queens_on(const Board& board);

// Does `board` have a queen wherever `given` has one?
bool keeps_queens(const Board& board, const Board& given);

}  // namespace nqueens
