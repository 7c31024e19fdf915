#include "nqueens/board.hpp"

#include <algorithm>

namespace nqueens {

Board empty_board(int n) {
  const std::size_t size = std::max(n, 0);
  return Board(size, std::string(size, kEmpty));
}

Board draw(int n, const Placement& placement) {
  Board board = empty_board(n);
  for (std::size_t row = 0; row < placement.size(); ++row) board[row][placement[row]] = kQueen;
  return board;
}

std::vector<Square> queens_on(const Board& board) {
  std::vector<Square> queens;
  for (int row = 0; row < std::ssize(board); ++row) {
    for (int column = 0; column < std::ssize(board[row]); ++column) {
      if (board[row][column] == kQueen) queens.push_back({row, column});
    }
  }
  return queens;
}

bool keeps_queens(const Board& board, const Board& given) {
  for (std::size_t row = 0; row < given.size(); ++row) {
    for (std::size_t column = 0; column < given[row].size(); ++column) {
      if (given[row][column] != kQueen) continue;
      const bool exists = row < board.size() && column < board[row].size();
      if (!exists || board[row][column] != kQueen) return false;
    }
  }
  return true;
}

}  // namespace nqueens
