// Boards drawn square by square, in any two symbols, with or without labels and boxes.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "reading/notation.hpp"
#include "text/text.hpp"

namespace kata::reading {
namespace {

using Cells = std::vector<std::string>;

enum class Spacing {
  words,  // Q . . .
  tight,  // Q...
  boxed,  // | Q |   |   |   |
};

constexpr const char* kAnyNumber = "numbers";  // Stands for queens that are numbered from 1.

bool is_wall(std::string_view character) { return is_one_of(character, "| ] │ ┃ ║"); }

bool is_between_cells(std::string_view character) {
  return character.size() == 1 ? contains(" \t|][(){},;\"'", character) : is_wall(character);
}

// Q3 is a Q.
std::string without_its_number(std::string cell) {
  if (cell.size() > 1 && std::isalpha(static_cast<unsigned char>(cell[0])) != 0 &&
      cell.find_first_not_of("0123456789", 1) == std::string::npos) {
    cell.resize(1);
  }
  return cell;
}

Cells cells_in(std::string_view text, Spacing spacing) {
  Cells cells;
  std::string cell;
  bool has_begun = false;  // Before the first wall there is a cell only if something stands there.
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const bool is_between = is_between_cells(character);
    if (!is_between) cell += character;
    const bool ends_cell =
        spacing == Spacing::boxed ? is_wall(character) : spacing == Spacing::tight || is_between;
    if (ends_cell && (!cell.empty() || (spacing == Spacing::boxed && has_begun)))
      cells.push_back(without_its_number(std::exchange(cell, "")));
    has_begun = has_begun || (is_between && (character == "[" || is_wall(character)));
  }
  if (!cell.empty()) cells.push_back(without_its_number(cell));
  return cells;
}

struct Grid {
  Spacing spacing = Spacing::words;
  std::string queen;
  Cells empties;                // Two on a chequered board.
  bool has_row_labels = false;  // Matters only where a label may look like a square.

  bool is_queen(const std::string& cell) const {
    if (queen != kAnyNumber) return cell == queen;
    return !cell.empty() && cell != "0" &&
           cell.find_first_not_of("0123456789") == std::string::npos;
  }

  bool is_square(const std::string& cell) const {
    return is_queen(cell) || std::ranges::count(empties, cell) > 0;
  }

  // The longest run of squares, if it is of whole rows.
  Ranks operator()(int n, const Line& line) const {
    const Cells cells = cells_in(line.text, spacing);
    const auto is_one = [&](const std::string& cell) { return is_square(cell); };
    auto first = cells.end();
    auto end = cells.end();
    for (auto at = cells.begin() + (has_row_labels && !cells.empty() ? 1 : 0); at != cells.end();) {
      const auto start = std::find_if(at, cells.end(), is_one);
      at = std::find_if_not(start, cells.end(), is_one);
      if (at - start > end - first) std::tie(first, end) = std::pair(start, at);
    }
    if (first == end || (end - first) % n != 0) return {};
    const char* gap = spacing == Spacing::tight ? "" : " ";
    Ranks found{.wording = wording_of(join({cells.begin(), first}, gap) + ' ' +
                                      join({end, cells.end()}, gap))};
    found.ranks.resize((end - first) / n);
    for (int at = 0; at < end - first; ++at) {
      if (is_queen(first[at])) found.ranks[at / n].columns.push_back(at % n);
    }
    return found;
  }

  std::string description() const {
    const auto shown = [](const std::string& cell) {
      return cell.empty() ? "blanks" : cell == kAnyNumber ? cell : "'" + shortened(cell, 20) + "'";
    };
    return fmt::format("grids, with {} for queens and {}{} for empty squares", shown(queen),
                       shown(empties[0]), empties.size() > 1 ? " or " + shown(empties[1]) : "");
  }
};

using Symbols = std::pair<std::string, std::string>;  // An empty square's, and another.

// Nobody draws a square with so long a number: it is memory that was never given a value.
bool is_junk(const std::string& cell) {
  constexpr std::size_t kLongestNumber = 4;
  return cell.size() > kLongestNumber &&
         cell.find_first_not_of("0123456789", cell[0] == '-' ? 1 : 0) == std::string::npos;
}

// In a row of a board, one symbol makes up much of the line.
std::vector<Symbols> commonest_symbols(const LinesBySize& samples, Spacing spacing) {
  constexpr std::size_t kMostPairs = 4;
  constexpr std::size_t kMostKindsInARow = 12;
  std::map<Symbols, int> lines_with;
  for (const auto& [n, lines] : samples) {
    for (const Line& line : lines) {
      const Cells cells = cells_in(line.text, spacing);
      std::map<std::string, int> times;
      for (const std::string& cell : cells) ++times[cell];
      if (std::ssize(cells) < n || times.size() > kMostKindsInARow) continue;
      const auto& [empty, most] =
          *std::ranges::max_element(times, {}, [](auto& t) { return t.second; });
      for (const auto& [other, ignored] : times) {
        if (is_junk(empty) || is_junk(other)) continue;
        if (other != empty && 3 * most >= std::ssize(cells)) ++lines_with[{empty, other}];
      }
    }
  }
  std::vector<Symbols> pairs;
  pairs.reserve(lines_with.size());
  for (const auto& [symbols, ignored] : lines_with) pairs.push_back(symbols);
  std::ranges::stable_sort(pairs, std::greater{},
                           [&](const Symbols& pair) { return lines_with[pair]; });
  pairs.resize(std::min(pairs.size(), kMostPairs));
  return pairs;
}

}  // namespace

std::vector<Notation> grid_notations(const LinesBySize& samples) {
  std::vector<Notation> notations;
  const auto add = [&](Grid grid) {
    for (const bool has_row_labels : {false, true}) {
      grid.has_row_labels = has_row_labels;
      notations.push_back({grid.description(), grid, true});
    }
  };
  for (const Spacing spacing : {Spacing::words, Spacing::tight, Spacing::boxed}) {
    const std::vector<Symbols> pairs = commonest_symbols(samples, spacing);
    for (const auto& [empty, queen] : pairs) add({spacing, queen, {empty}});
    if (pairs.size() < 2) continue;
    const auto& [empty, other] = pairs[0];
    add({spacing, kAnyNumber, {empty}});
    for (const auto& [its_empty, third] : pairs) {
      if (its_empty != empty || third == other) continue;
      add({spacing, third, {empty, other}});
      add({spacing, other, {empty, third}});
    }
  }
  return notations;
}

}  // namespace kata::reading
