#include "nqueens/generators.hpp"

#include <algorithm>
#include <numeric>

#include "nqueens/attack.hpp"
#include "nqueens/counts.hpp"
#include "nqueens/oracle.hpp"

namespace nqueens::gen {
namespace {

// Not <random>'s distributions, whose values differ between standard libraries.
int below(rc::Random& random, int bound) { return static_cast<int>(random.next() % bound); }

// A generator from a way to make a value and a list of simpler ones, simplest first.
template <class Make, class Simpler>
auto generator(Make make, Simpler simpler) {
  using Value = std::invoke_result_t<Make, rc::Random&>;
  return rc::Gen<Value>([=](rc::Random random, int /*size*/) {
    return rc::shrinkable::shrinkRecur(
        make(random), [=](const Value& value) { return rc::seq::fromContainer(simpler(value)); });
  });
}

int size_of(const Board& board) { return static_cast<int>(board.size()); }

Board with(Board board, Square square, char piece) {
  board[square.row][square.column] = piece;
  return board;
}

// Through a pointer, since this is called thousands of times and never optimised.
int diagonal_clashes(const Placement& placement) {
  const int* columns = placement.data();
  int clashes = 0;
  for (int row = static_cast<int>(placement.size()) - 1; row > 0; --row) {
    for (int above = 0; above < row; ++above) {
      if (std::abs(columns[row] - columns[above]) == row - above) ++clashes;
    }
  }
  return clashes;
}

// Swaps rows while that does no harm, and now and then when it does, to leave a local minimum.
Board random_solution(rc::Random& random, int n) {
  Placement placement(n);
  std::iota(placement.begin(), placement.end(), 0);
  for (int row = n - 1; row > 0; --row)
    std::swap(placement[row], placement[below(random, row + 1)]);
  for (int clashes = diagonal_clashes(placement); clashes > 0;) {
    int& first = placement[below(random, n)];
    int& second = placement[below(random, n)];
    std::swap(first, second);
    const int after = diagonal_clashes(placement);
    if (after <= clashes || below(random, 50) == 0) {
      clashes = after;
    } else {
      std::swap(first, second);
    }
  }
  return draw(n, placement);
}

Board random_partial_board(rc::Random& random, int n) {
  // Scattered queens seldom have a completion, so half the boards are part of a solution.
  if (published_solutions(n) > 0 && below(random, 2) == 0) {
    Board board = random_solution(random, n);
    const int kept_of_n = 1 + below(random, n);
    for (const Square queen : queens_on(board)) {
      if (below(random, n) >= kept_of_n) board[queen.row][queen.column] = kEmpty;
    }
    return board;
  }
  Board board = empty_board(n);
  for (int tries = 1 + below(random, n); tries > 0; --tries) {
    Board fuller = with(board, {below(random, n), below(random, n)}, kQueen);
    if (!first_attack(fuller)) board = std::move(fuller);
  }
  return board;
}

// Every way to add one queen.
Boards one_queen_more(const Board& board) {
  Boards boards;
  for (int row = 0; row < size_of(board); ++row) {
    for (int column = 0; column < size_of(board); ++column) {
      if (board[row][column] == kEmpty) boards.push_back(with(board, {row, column}, kQueen));
    }
  }
  return boards;
}

void append(Boards& boards, const Boards& more) {
  boards.insert(boards.end(), more.begin(), more.end());
}

void append_with_one_queen_fewer(Boards& boards, const Board& board) {
  for (const Square queen : queens_on(board)) boards.push_back(with(board, queen, kEmpty));
}

void keep_clashing(Boards& boards) {
  std::erase_if(boards, [](const Board& board) { return !first_attack(board); });
}

}  // namespace

rc::Gen<int> between(int least, int most) {
  return generator([=](rc::Random& random) { return least + below(random, most - least + 1); },
                   [=](int value) {
                     std::vector<int> smaller(value - least);
                     std::iota(smaller.begin(), smaller.end(), least);
                     return smaller;
                   });
}

rc::Gen<Board> solution(int largest) {
  return generator(
      [=](rc::Random& random) {
        const int n = 1 + below(random, largest);
        return random_solution(random, published_solutions(n) > 0 ? n : largest > 3 ? largest : 1);
      },
      [](const Board& board) {
        Boards smaller;
        for (int n = 1; n < size_of(board) && n <= kLargestOracleSize; ++n) {
          append(smaller, all_solutions(n));
        }
        return smaller;
      });
}

rc::Gen<Board> partial_board(int largest) {
  return generator(
      [=](rc::Random& random) { return random_partial_board(random, 1 + below(random, largest)); },
      [](const Board& board) {
        Boards simpler;
        for (int n = 1; n < size_of(board); ++n) {
          simpler.push_back(empty_board(n));
          append(simpler, one_queen_more(empty_board(n)));
        }
        append_with_one_queen_fewer(simpler, board);
        return simpler;
      });
}

rc::Gen<Board> clashing_board(int largest) {
  return generator(
      [=](rc::Random& random) {
        const int n = 2 + below(random, largest - 1);
        Board board = random_partial_board(random, n);
        if (queens_on(board).empty()) board[below(random, n)][below(random, n)] = kQueen;
        Boards clashing = one_queen_more(board);
        keep_clashing(clashing);
        return clashing[below(random, static_cast<int>(clashing.size()))];
      },
      [](const Board& board) {
        constexpr int kLargestTriedInFull = 5;
        Boards simpler;
        for (int n = 2; n < size_of(board) && n <= kLargestTriedInFull; ++n) {
          for (const Board& single : one_queen_more(empty_board(n))) {
            append(simpler, one_queen_more(single));
          }
        }
        append_with_one_queen_fewer(simpler, board);
        keep_clashing(simpler);
        return simpler;
      });
}

rc::Gen<std::vector<int>> call_sequence() {
  return generator(
      [](rc::Random& random) {
        std::vector<int> sizes(1 + below(random, 3));
        for (int& n : sizes) n = 1 + below(random, below(random, 8) == 0 ? 6 : 4);
        return sizes;
      },
      [](const std::vector<int>& sizes) {
        std::vector<std::vector<int>> simpler;
        for (int i = 0; i < std::ssize(sizes); ++i) {
          simpler.push_back(sizes);
          simpler.back().erase(simpler.back().begin() + i);
          for (int n = 1; n < sizes[i]; ++n) simpler.emplace_back(sizes)[i] = n;
        }
        return simpler;
      });
}

}  // namespace nqueens::gen
