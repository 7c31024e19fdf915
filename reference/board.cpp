#include "nqueens/board.hpp"

#include <algorithm>
#include <stdexcept>

namespace nqueens {

Board empty_board(int n) {
  const std::size_t size = std::max(n, 0);
  return Board(size, std::string(size, kEmpty));
}

Board draw(int n, const Placement& placement) {
  Board board = empty_board(n);
  for (int row = 0; row < std::ssize(placement); ++row) {
    const int column = placement[row];
    if (row >= n || column < 0 || column >= n) {
      throw std::out_of_range("nqueens::draw: row " + std::to_string(row) + ", column " +
                              std::to_string(column) + " is off a board of size " +
                              std::to_string(n) + "; both count from 0");
    }
    board[row][column] = kQueen;
  }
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
