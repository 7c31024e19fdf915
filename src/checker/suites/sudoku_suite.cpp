#include <numeric>
#include <random>

#include "suites/rules.hpp"

namespace kata::suites::sudoku {

// The 81 cells in reading order.
using Cells = std::string;

constexpr int kSide = 9;
constexpr int kCells = kSide * kSide;
constexpr char kBlank = '.';

Grid grid_from(const Cells& cells) {
  Grid grid;
  for (int at = 0; at < kCells; at += kSide)
    grid.emplace_back(cells.begin() + at, cells.begin() + at + kSide);
  return grid;
}

// Empty unless it is 9 x 9.
Cells cells_in(const Grid& grid) {
  Cells cells;
  for (const std::vector<char>& row : grid) {
    if (grid.size() != kSide || row.size() != kSide) return "";
    cells.append(row.begin(), row.end());
  }
  return cells;
}

Square square_of(int cell) { return {cell / kSide, cell % kSide}; }

// Null if they share none.
const char* shared_unit(int one, int other) {
  if (one / kSide == other / kSide) return "row";
  if (one % kSide == other % kSide) return "column";
  return one / 27 == other / 27 && one % kSide / 3 == other % kSide / 3 ? "box" : nullptr;
}

std::string candidates_for(int cell, const Cells& cells) {
  std::string digits = "123456789";
  for (int other = 0; other < kCells; ++other) {
    if (other != cell && shared_unit(cell, other) != nullptr) std::erase(digits, cells[other]);
  }
  return digits;
}

std::optional<std::pair<int, int>> first_clash(const Cells& cells) {
  for (int one = 0; one < kCells; ++one) {
    for (auto other = cells.find(cells[one], one + 1); cells[one] != kBlank && other != Cells::npos;
         other = cells.find(cells[one], other + 1)) {
      if (shared_unit(one, static_cast<int>(other)) != nullptr) return {{one, other}};
    }
  }
  return std::nullopt;
}

// Up to two. It keeps whole boards on a pile, and fills the cell with the fewest candidates.
std::vector<Cells> solutions_of(const Cells& puzzle) {
  std::vector<Cells> solutions;
  for (std::vector<Cells> pile{puzzle}; !pile.empty() && solutions.size() < 2;) {
    const Cells cells = pile.back();
    pile.pop_back();
    std::optional<std::pair<int, std::string>> tightest;
    for (int cell = 0; cell < kCells && !(tightest && tightest->second.size() < 2); ++cell) {
      if (cells[cell] != kBlank) continue;
      const std::string digits = candidates_for(cell, cells);
      if (!tightest || digits.size() < tightest->second.size()) tightest = {cell, digits};
    }
    if (!tightest) solutions.push_back(cells);
    for (const char digit : tightest ? tightest->second : "")
      pile.emplace_back(cells)[tightest->first] = digit;
  }
  return solutions;
}

// A cell is blanked only while its digit is the only one that fits, so there is just one solution.
// With fewer cells, it shrinks.
Cells puzzle_from(int seed, const std::vector<int>& cells_to_blank) {
  const Cells solved =
      "365897241784261935129534786692713854473658129518429673837946512951372468246185397";
  std::mt19937 random(seed);
  std::string digits = "123456789";
  for (int left = kSide; left > 1; --left) std::swap(digits[left - 1], digits[random() % left]);
  const int shift = 27 * static_cast<int>(random() % 3);
  Cells puzzle(kCells, kBlank);
  for (int cell = 0; cell < kCells; ++cell)
    puzzle[cell] = digits[solved[(cell + shift) % kCells] - '1'];
  for (const int cell : cells_to_blank) {
    if (candidates_for(cell, puzzle).size() == 1) puzzle[cell] = kBlank;
  }
  return puzzle;
}

std::string beside_the_puzzle(const Grid& puzzle, const Grid& answer, std::vector<int> cells) {
  std::vector<Square> marked(cells.size());
  std::ranges::transform(cells, marked.begin(), square_of);
  return nqueens::side_by_side("the puzzle", nqueens::picture(rows_of(puzzle), marked), "yours",
                               nqueens::picture(rows_of(answer), marked));
}

Finding changed_clue(const Grid& answer, const Grid& puzzle) {
  const Cells given = cells_in(puzzle);
  const Cells filled = cells_in(answer);
  if (filled.empty()) return Fault{.message = "The board is no longer 9 x 9."};
  for (int cell = 0; cell < kCells; ++cell) {
    if (given[cell] == kBlank || filled[cell] == given[cell]) continue;
    return Fault{.message = sentence("The clue at ", name_of(square_of(cell)), " is changed."),
                 .picture = beside_the_puzzle(puzzle, answer, {cell})};
  }
  return std::nullopt;
}

Finding broken_rule(const Grid& answer, const Grid& puzzle) {
  const Cells filled = cells_in(answer);
  if (filled.empty()) return Fault{.message = "The board is no longer 9 x 9."};
  if (const auto cell = filled.find_first_not_of("123456789"); cell != Cells::npos) {
    const std::string place = name_of(square_of(static_cast<int>(cell)));
    if (filled[cell] != kBlank) {
      return Fault{.message = "The cell at " + place + " holds no character from '1' to '9'.",
                   .picture = nqueens::quoted_rows(rows_of(answer))};
    }
    return Fault{.message = answer == puzzle ? "The board comes back as it was given."
                                             : "The cell at " + place + " is left blank.",
                 .picture = beside_the_puzzle(puzzle, answer, {static_cast<int>(cell)})};
  }
  const auto clash = first_clash(filled);
  if (!clash) return std::nullopt;
  const auto [one, other] = *clash;
  return Fault{
      .message = sentence("The ", filled[one], " at ", name_of(square_of(one)), " and the one at ",
                          name_of(square_of(other)), " share a ", shared_unit(one, other), '.'),
      .picture = beside_the_puzzle(puzzle, answer, {one, other})};
}

struct Rules {
  static constexpr const char* kEntry = "solveSudoku";
  using Input = std::tuple<Grid>;
  using Result = Grid;

  // Rows, columns and boxes are all needed to solve it, yet a plain search is done in 3,000 steps.
  static std::vector<Input> examples() {
    return {{grid_from(
        "3658..2.1...2.19......3....69......4473.58.2.5....96....79.......13..468.46.8....")}};
  }

  static rc::Gen<Input> any_input() {
    return rc::gen::apply(
        [](int seed, std::vector<int> cells, int last) {
          cells.push_back(last);
          return Input{grid_from(puzzle_from(seed, cells))};
        },
        between(0, 20),
        rc::gen::scale(0.6, rc::gen::container<std::vector<int>>(between(0, kCells - 1))),
        between(0, kCells - 1));
  }

  static std::string objection_to(const Grid& board) {
    const Cells cells = cells_in(board);
    if (cells.empty() || cells.find_first_not_of(".123456789") != Cells::npos)
      return "board must have 9 rows of 9 characters, each a digit from 1 to 9 or a dot";
    constexpr int kFewestClues = 17;  // Of any puzzle with just one solution.
    const bool may_have_one =
        !first_clash(cells) && kCells - std::ranges::count(cells, kBlank) >= kFewestClues;
    return may_have_one && solutions_of(cells).size() == 1
               ? ""
               : "the puzzle must have exactly one solution";
  }

  static Grid oracle(const Grid& board) { return grid_from(solutions_of(cells_in(board)).at(0)); }

  static Finding fault_in(const Grid& answer, const Grid& board) {
    const Finding changed = changed_clue(answer, board);
    return changed ? changed : broken_rule(answer, board);
  }
};

const bool kIsAdded = add_problem<Rules>();

void require_no(Finding (*fault)(const Grid& answer, const Grid& puzzle)) {
  const Rules::Input input = *Rules::any_input();
  nqueens::require_clear(fault(answer_to<Rules>(input), std::get<Grid>(input)));
}

TEST(Sudoku, Examples) { expect_right<Rules>(Rules::examples()); }
TEST(Sudoku, RepeatCalls) { expect_right_again<Rules>(); }
RC_GTEST_PROP(Sudoku, KeepsClues, ()) { require_no(changed_clue); }
RC_GTEST_PROP(Sudoku, FillsByTheRules, ()) { require_no(broken_rule); }

// Filling in only what is forced leaves 26 of its cells blank.
TEST(Sudoku, NeedsAGuess) {
  expect_right<Rules>({{grid_from(
      ".8749316..4...1...9.17.24.....327..97..1...5.4..6....762.57....1.....7....9.....4")}});
}

}  // namespace kata::suites::sudoku
