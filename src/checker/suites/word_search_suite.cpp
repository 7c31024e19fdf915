#include <cctype>

#include "suites/rules.hpp"

namespace kata::suites::word_search {

using Path = std::vector<Square>;
using Input = std::tuple<Grid, std::string>;

// How a walk over the grid may break the rules.
enum class Cheat { none, revisits, goes_diagonally, wraps_round, jumps, misspells, changes_case };

bool are_neighbours(Square one, Square other) {
  return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

std::vector<Square> cells_of(const Grid& grid) {
  std::vector<Square> cells;
  for (int row = 0; row < std::ssize(grid); ++row) {
    for (int column = 0; column < std::ssize(grid[row]); ++column) cells.push_back({row, column});
  }
  return cells;
}

// Breadth first: all the paths that spell the word so far grow by a letter together.
std::optional<Path> path_of(const Grid& grid, const std::string& word) {
  const std::vector<Square> cells = cells_of(grid);
  std::vector<Path> paths{{}};
  for (const char letter : word) {
    std::vector<Path> longer;
    for (const Square cell : cells) {
      if (grid[cell.row][cell.column] != letter) continue;
      for (const Path& path : paths) {
        if (path.empty() ||
            (are_neighbours(path.back(), cell) && std::ranges::count(path, cell) == 0))
          longer.emplace_back(path).push_back(cell);
      }
    }
    paths = std::move(longer);
  }
  return paths.empty() ? std::nullopt : std::optional(paths.front());
}

bool may_follow(const Path& path, Square next, const Grid& grid, Cheat cheat) {
  if (path.empty()) return true;
  const int rows_apart = std::abs(path.back().row - next.row);
  const int columns_apart = std::abs(path.back().column - next.column);
  if (std::ranges::count(path, next) > 0)
    return cheat == Cheat::revisits && rows_apart + columns_apart <= 1;
  if (rows_apart + columns_apart == 1 || cheat == Cheat::jumps) return true;
  if (cheat == Cheat::goes_diagonally) return rows_apart == 1 && columns_apart == 1;
  return cheat == Cheat::wraps_round &&
         ((rows_apart <= 1 && columns_apart == std::ssize(grid[0]) - 1) ||
          (columns_apart == 0 && rows_apart == std::ssize(grid) - 1));
}

// Few letters make dead ends to back out of; many leave a cheat as the only way to spell the word.
Input any_walk(Cheat cheat) {
  const std::string letters = *rc::gen::element<std::string>("AB", "AAB", "ABCDEFghij");
  const int rows = *between(1, 3);
  Grid grid(rows, std::vector<char>(*between(1, 4)));
  const std::vector<Square> cells = cells_of(grid);
  for (const Square cell : cells) grid[cell.row][cell.column] = *rc::gen::elementOf(letters);
  Path path;
  std::string word;
  for (int left = *between(1, 8); left > 0; --left) {
    std::vector<Square> onward = cells;
    std::erase_if(onward, [&](Square next) { return !may_follow(path, next, grid, cheat); });
    if (onward.empty()) break;
    path.push_back(onward[*between(0, static_cast<int>(onward.size()) - 1)]);
    word += grid[path.back().row][path.back().column];
  }
  if (cheat == Cheat::misspells) word.back() = *rc::gen::elementOf(letters + 'Z');
  if (cheat == Cheat::changes_case) word.back() ^= 'a' - 'A';
  return {grid, word};
}

rc::Gen<Input> walks(Cheat first, Cheat last) {
  return rc::gen::exec([=] {
    return any_walk(static_cast<Cheat>(*between(static_cast<int>(first), static_cast<int>(last))));
  });
}

struct Rules {
  static constexpr const char* kEntry = "exist";
  using Input = word_search::Input;
  using Result = bool;

  static std::vector<Input> examples() {
    const Grid grid = grid_of({"TEAS", "REET", "MNSA"});
    return {{grid, "TREES"}, {grid, "TENT"}, {grid, "STAT"}};
  }

  static rc::Gen<Input> any_input() { return walks(Cheat::none, Cheat::changes_case); }

  static std::string objection_to(const Grid& board, const std::string& word) {
    const auto is_letters = [](const auto& text, std::size_t most) {
      return !text.empty() && text.size() <= most &&
             std::ranges::all_of(text, [](unsigned char c) { return std::isalpha(c) != 0; });
    };
    const auto fits = [&](const auto& row) {
      return is_letters(row, 6) && row.size() == board[0].size();
    };
    if (board.empty() || board.size() > 6 || !std::ranges::all_of(board, fits))
      return "board must have 1 to 6 rows, all of one length from 1 to 6, of letters";
    return is_letters(word, 15) ? "" : "word must have 1 to 15 letters";
  }

  static bool oracle(const Grid& board, const std::string& word) {
    return path_of(board, word).has_value();
  }

  static Finding fault_in(bool answer, const Grid& board, const std::string& word) {
    const std::optional<Path> path = path_of(board, word);
    if (answer == path.has_value()) return std::nullopt;
    const std::string start = sentence("For this board and \"", word, "\", the answer is ", answer);
    if (path) {
      return Fault{.message = start + ", but the word is there, from " +
                              nqueens::name_of(path->front()) + '.',
                   .picture = nqueens::picture(rows_of(board), *path)};
    }
    std::string prefix = word;
    while (!path_of(board, prefix)) prefix.pop_back();
    return Fault{
        .message = start + (prefix.empty() ? ", but its first letter is not on the board."
                                           : ", but no path gets further than \"" + prefix +
                                                 "\". It goes up, down, left or right, and uses no "
                                                 "cell twice."),
        .picture = nqueens::picture(rows_of(board), path_of(board, prefix).value())};
  }
};

const bool kIsAdded = add_problem<Rules>();

TEST(WordSearch, Examples) { expect_right<Rules>(Rules::examples()); }
TEST(WordSearch, RepeatCalls) { expect_right_again<Rules>(); }

RC_GTEST_PROP(WordSearch, FindsWords, ()) {
  require_right<Rules>(*walks(Cheat::none, Cheat::none));
}

RC_GTEST_PROP(WordSearch, NearMisses, ()) {
  require_right<Rules>(*walks(Cheat::revisits, Cheat::changes_case));
}

// Whichever way is tried first, in one of its turns and flips it ends on a cell that is needed.
TEST(WordSearch, DeadEnds) {
  std::vector<std::string> rows{"SAB", "AAC", "BBA"};
  std::vector<Input> inputs;
  for (int turn = 0; turn < 8; ++turn) {
    for (const char* word : {"SAAABCA", "SAAABBAC", "SABCAABBA", "SAAAA"})
      inputs.emplace_back(grid_of(rows), word);
    const std::vector<std::string> before = rows;
    for (const auto [row, column] : cells_of(grid_of(rows)))
      rows[row][column] = turn % 2 == 0 ? before[column][row] : before[row][2 - column];
  }
  expect_right<Rules>(inputs);
}

TEST(WordSearch, LargeInputs) {
  const Grid grid = grid_of({"zyxwvu", "aBaBat", "BaBaBs", "cdefgr", "lkjihq", "mnoOPp"});
  expect_right<Rules>({{grid, "mnoOPpqrstuvwxy"},
                       {grid, "mnoOPpqrstuvwxz"},
                       {grid, "aBaBaBaBaBcdefg"},
                       {grid_of({"A", "B", "C", "D", "E", "F"}), "FEDCBA"},
                       {grid_of({"AAAAAA"}), "AAAAAAA"}});
}

}  // namespace kata::suites::word_search
