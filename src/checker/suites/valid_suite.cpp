#include <set>

#include "suites/rules.hpp"
#include "text/text.hpp"

namespace kata::suites::valid {

using nqueens::Board;
using nqueens::Line;

constexpr int kLargestSize = 9;

std::set<Line> lines_with_an_attack(const std::vector<Square>& queens) {
  std::set<Line> lines;
  for (auto one = queens.begin(); one != queens.end(); ++one) {
    for (auto other = one + 1; other != queens.end(); ++other) {
      if (const auto line = nqueens::shared_line(*one, *other)) lines.insert(*line);
    }
  }
  return lines;
}

Board board_with(int n, const std::vector<Square>& queens) {
  Board board = nqueens::empty_board(n);
  for (const auto [row, column] : queens) board[row][column] = nqueens::kQueen;
  return board;
}

// Boards of n queens that break one rule and no other: a queen slides along her row or her column,
// or two change columns. A small solution may have none, and then stays as it is.
std::vector<Board> near_misses(const Board& solution, Line line) {
  const int n = static_cast<int>(solution.size());
  const std::vector<Square> queens = nqueens::queens_on(solution);
  std::vector<Board> boards;
  for (int one = 0; one < n; ++one) {
    for (int other = 0; other < n; ++other) {
      std::vector<Square> moved = queens;
      if (line == Line::row) {
        moved[one].row = queens[other].row;
      } else if (line == Line::column) {
        moved[one].column = queens[other].column;
      } else if (one < other) {
        std::swap(moved[one].column, moved[other].column);
      }
      if (moved != queens && lines_with_an_attack(moved) == std::set{line})
        boards.push_back(board_with(n, moved));
    }
  }
  return boards.empty() ? std::vector<Board>{solution} : boards;
}

rc::Gen<Board> with_an_attack_along(Line line) {
  return rc::gen::mapcat(nqueens::gen::solution(kLargestSize), [=](const Board& solution) {
    return rc::gen::elementOf(near_misses(solution, line));
  });
}

// A queen fewer or a queen more, since the square that changes may be either kind.
rc::Gen<Board> with_another_count() {
  return rc::gen::exec([] {
    Board board = *nqueens::gen::solution(kLargestSize);
    std::string& row = board[*between(0, static_cast<int>(board.size()) - 1)];
    char& square = row[*rc::gen::arbitrary<bool>() ? *between(0, static_cast<int>(row.size()) - 1)
                                                   : row.find(nqueens::kQueen)];
    square = square == nqueens::kQueen ? nqueens::kEmpty : nqueens::kQueen;
    return board;
  });
}

struct Rules {
  static constexpr const char* kEntry = "isValidBoard";
  using Input = std::tuple<Board>;
  using Result = bool;

  static std::vector<Input> examples() {
    return {{{".Q..", "...Q", "Q...", "..Q."}},
            {{".Q..", "...Q", "..Q.", "Q..."}},
            {{".Q..", "...Q", "Q...", "...."}}};
  }

  static rc::Gen<Input> any_input() {
    return rc::gen::map(
        rc::gen::oneOf(nqueens::gen::solution(kLargestSize), nqueens::gen::solution(kLargestSize),
                       with_another_count(), with_an_attack_along(Line::row),
                       with_an_attack_along(Line::column), with_an_attack_along(Line::falling),
                       with_an_attack_along(Line::rising)),
        [](const Board& board) { return Input{board}; });
  }

  static std::string objection_to(const Board& board) {
    const auto fits = [&](const std::string& row) {
      return row.size() == board.size() && row.find_first_not_of("Q.") == std::string::npos;
    };
    return !board.empty() && board.size() <= kLargestSize && std::ranges::all_of(board, fits)
               ? ""
               : "board must have n rows of n characters, 'Q' or '.', with n from 1 to 9";
  }

  static bool oracle(const Board& board) {
    return nqueens::is_solution(static_cast<int>(board.size()), board);
  }

  static Finding fault_in(bool answer, const Board& board) {
    if (answer == oracle(board)) return std::nullopt;
    const int n = static_cast<int>(board.size());
    if (!answer)
      return Fault{n, "This is a solution, but the answer is false.", nqueens::picture(board)};
    if (const auto attack = nqueens::first_attack(board)) {
      return Fault{
          n,
          sentence("The answer is true, but the queens at ", name_of(attack->from), " and ",
                   name_of(attack->to), " attack each other along a ", name_of(attack->line), '.'),
          picture(board, *attack)};
    }
    return Fault{
        n,
        sentence("The answer is true, but the board has ",
                 counted(std::ssize(nqueens::queens_on(board)), "queen"), " instead of ", n, '.'),
        nqueens::picture(board)};
  }
};

const bool kIsAdded = add_problem<Rules>();

void require_right_for(const rc::Gen<Board>& boards) { require_right<Rules>({*boards}); }

TEST(Valid, Examples) { expect_right<Rules>(Rules::examples()); }
TEST(Valid, RepeatCalls) { expect_right_again<Rules>(); }
RC_GTEST_PROP(Valid, Solutions, ()) { require_right_for(nqueens::gen::solution(kLargestSize)); }
RC_GTEST_PROP(Valid, QueenCount, ()) { require_right_for(with_another_count()); }
RC_GTEST_PROP(Valid, SameRow, ()) { require_right_for(with_an_attack_along(Line::row)); }
RC_GTEST_PROP(Valid, SameColumn, ()) { require_right_for(with_an_attack_along(Line::column)); }
RC_GTEST_PROP(Valid, SameFalling, ()) { require_right_for(with_an_attack_along(Line::falling)); }
RC_GTEST_PROP(Valid, SameRising, ()) { require_right_for(with_an_attack_along(Line::rising)); }

// Every board of two squares a side, and every one of three with a queen in each row.
TEST(Valid, SmallBoards) {
  std::vector<Rules::Input> boards;
  for (int bits = 0; bits < 16; ++bits) {
    Board& board = std::get<Board>(boards.emplace_back(nqueens::empty_board(2)));
    for (int at = 0; at < 4; ++at) board[at / 2][at % 2] = ".Q"[(bits >> at) % 2];
  }
  for (int code = 0; code < 27; ++code)
    boards.emplace_back(nqueens::draw(3, {code / 9, code / 3 % 3, code % 3}));
  expect_right<Rules>(boards);
}

}  // namespace kata::suites::valid
