#include "shapes/shapes.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "harness/any_shape.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using nqueens::Board;
using nqueens::Boards;
using Layout = ShapeReader::Layout;
using Shape = ShapeReader::Shape;

struct Item {
  std::optional<long long> number;
  std::optional<std::string> text;
  std::vector<Item> parts;

  bool is_list() const { return !number && !text; }
};

// The values may be forged, so what is missing ends every list, and the depth is bounded.
class ItemReader {
 public:
  explicit ItemReader(const Values& values) : values_(values), leaves_(values) {}

  Item next(int depth = 0) {
    constexpr int kDeepest = 8;
    Item item;
    if (has_ended()) return item;
    const long long length = values_.lengths[taken_++];
    if (length == nqueens_kata_harness::kNumber) item.number = leaves_.take<long long>();
    if (length == nqueens_kata_harness::kText) item.text = leaves_.take<std::string>();
    while (std::ssize(item.parts) < length && depth < kDeepest && !has_ended())
      item.parts.push_back(next(depth + 1));
    return item;
  }

 private:
  bool has_ended() const { return taken_ == values_.lengths.size(); }

  const Values& values_;
  ValueReader leaves_;
  std::size_t taken_ = 0;
};

std::string item_spelling(const Item& item) {
  if (item.number) return std::to_string(*item.number);
  if (item.text) return '"' + *item.text + '"';
  std::vector<std::string> parts(item.parts.size());
  std::ranges::transform(item.parts, parts.begin(), [](const Item& p) { return item_spelling(p); });
  return '{' + join(parts, ", ") + '}';
}

// One character for each cell of a list or a string. A string may have spaces between its cells.
std::optional<std::string> cells_of_item(const Item& item, int expected) {
  if (item.number) return std::nullopt;
  std::string cells = item.text.value_or("");
  if (std::ssize(cells) > expected) std::erase(cells, ' ');
  for (const Item& cell : item.parts) {
    if (cell.is_list()) return std::nullopt;
    const std::string symbol =
        cell.number ? (*cell.number > 0 ? "Q" : ".") : std::string(trim(*cell.text));
    if (symbol.size() > 1) return std::nullopt;
    cells += symbol.empty() ? nqueens::kEmpty : symbol[0];
  }
  return cells;
}

// Beside a Q or a 1 any symbol is an empty square; otherwise any but the usual ones is a queen.
Board in_our_symbols(Board board) {
  const bool names_queens = std::ranges::any_of(
      board, [](const std::string& row) { return row.find_first_of("Qq1") != std::string::npos; });
  for (std::string& row : board) {
    for (char& cell : row) {
      const bool is_queen =
          names_queens ? contains("Qq1", {&cell, 1}) : !contains(".-_0 ", {&cell, 1});
      cell = is_queen ? nqueens::kQueen : nqueens::kEmpty;
    }
  }
  return board;
}

std::optional<Board> board_of_cells(int n, const Item& item, Layout layout) {
  Board board;
  if (layout == Layout::cells) {
    const std::optional<std::string> cells = cells_of_item(item, n * n);
    if (!cells || std::ssize(*cells) != n * n) return std::nullopt;
    for (int row = 0; row < n; ++row) board.push_back(cells->substr(row * n, n));
    return in_our_symbols(board);
  }
  if (!item.is_list()) return std::nullopt;
  for (const Item& row : item.parts) {
    const std::optional<std::string> cells = cells_of_item(row, n);
    if (!cells) return std::nullopt;
    board.push_back(*cells);
  }
  return in_our_symbols(board);
}

// A queen outside the board is left out, which makes it malformed.
std::optional<Board> board_of_indices(int n, const Item& item, const Shape& shape) {
  constexpr std::size_t kMostRows = 2000;
  if (!item.is_list() || item.parts.size() > kMostRows) return std::nullopt;
  const bool are_pairs = shape.layout == Layout::pairs;
  Board board(are_pairs && !item.parts.empty() ? n : item.parts.size(),
              std::string(n, nqueens::kEmpty));
  if (are_pairs && std::ssize(item.parts) > n) return std::nullopt;
  for (int at = 0; at < std::ssize(item.parts); ++at) {
    const Item& queen = item.parts[at];
    if (are_pairs && queen.parts.size() != 2) return std::nullopt;
    const auto row = are_pairs ? queen.parts[0].number : at + shape.first_index;
    const auto column = are_pairs ? queen.parts[1].number : queen.number;
    if (!row || !column) return std::nullopt;
    const auto is_inside = [&](long long index, long long size) {
      return index >= shape.first_index && index < size + shape.first_index;
    };
    if (is_inside(*row, std::ssize(board)) && is_inside(*column, n))
      board[*row - shape.first_index][*column - shape.first_index] = nqueens::kQueen;
  }
  return board;
}

// "2413" is the list {2, 4, 1, 3}.
Item with_digits_apart(Item item) {
  if (!item.text || item.text->find_first_not_of("0123456789") != std::string::npos) return item;
  Item list;
  for (const char digit : *item.text) list.parts.push_back({digit - '0'});
  return list;
}

std::optional<Boards> boards_of_item(int n, const Item& result, const Shape& shape) {
  Boards boards;
  for (const Item& item : shape.is_one_board ? std::span(&result, 1) : std::span(result.parts)) {
    const bool has_cells = shape.layout == Layout::rows || shape.layout == Layout::cells;
    const auto board = has_cells ? board_of_cells(n, item, shape.layout)
                                 : board_of_indices(n, with_digits_apart(item), shape);
    if (!board) return std::nullopt;
    // One board has no other way to say that there is none.
    if (!shape.is_one_board || !nqueens::queens_on(*board).empty()) boards.push_back(*board);
  }
  return boards;
}

// The solutions, the boards of the right shape, and the boards of the right size.
std::array<std::ptrdiff_t, 3> fit_of(int n, const Boards& boards) {
  const auto count = [&](auto test) { return std::ranges::count_if(boards, test); };
  return {count([n](const Board& board) { return nqueens::is_solution(n, board); }),
          count([n](const Board& board) { return nqueens::is_well_formed(n, board); }),
          count([n](const Board& board) { return std::ssize(board) == n; })};
}

}  // namespace

ShapeReader::ShapeReader(nqueens::Task task) : task_(task) {
  const bool wants_one = task == nqueens::Task::one;
  for (const bool is_one_board : {wants_one, !wants_one}) {
    shapes_.insert(shapes_.end(), {{Layout::rows, 0, is_one_board},
                                   {Layout::cells, 0, is_one_board},
                                   {Layout::columns, 0, is_one_board},
                                   {Layout::columns, 1, is_one_board},
                                   {Layout::pairs, 0, is_one_board},
                                   {Layout::pairs, 1, is_one_board}});
  }
}

nqueens::Answer ShapeReader::read(int n, const Values& result) {
  const Item item = ItemReader(result).next();
  const std::string spelling = item_spelling(item);
  // GeeksforGeeks writes -1 for none.
  if (spelling == "{}" || spelling == "{-1}" || spelling == "{{-1}}") return {};

  // A blank grid would also read as n lists of zeros.
  const std::optional<Board> grid = board_of_cells(n, item, Layout::rows);
  if (task_ == nqueens::Task::one && n > 1 && grid == nqueens::empty_board(n)) return {};

  std::optional<Boards> best;
  std::vector<Shape> fitting;
  for (const Shape& shape : shapes_) {
    const std::optional<Boards> boards = boards_of_item(std::max(n, 0), item, shape);
    if (!boards || (best && fit_of(n, *boards) < fit_of(n, *best))) continue;
    if (!best || fit_of(n, *boards) > fit_of(n, *best)) {
      best = boards;
      fitting.clear();
    }
    fitting.push_back(shape);
  }
  if (n >= 4) (best && fit_of(n, *best)[2] > 0 ? has_fitted_ : has_misfit_) = true;
  if (!best) return {{{shortened(spelling, 100)}}, 1};
  if (fit_of(n, *best)[1] > 0) shapes_ = fitting;
  if (task_ == nqueens::Task::one && best->size() > 1) {
    // Of several, the first will do if none is wrong.
    std::stable_partition(best->begin(), best->end(),
                          [n](const Board& b) { return !nqueens::is_solution(n, b); });
    best->resize(1);
  }
  return {*best, std::ssize(*best)};
}

std::string ShapeReader::description() const {
  constexpr std::array kLayouts{"rows of cells", "n x n cells in one list", "a list of columns",
                                "pairs of row and column"};
  const Shape& shape = shapes_.front();
  const bool has_indices = shape.layout == Layout::columns || shape.layout == Layout::pairs;
  return std::string(shape.is_one_board ? "one board, as " : "boards, each as ") +
         kLayouts.at(static_cast<std::size_t>(shape.layout)) +
         (has_indices ? " counted from " + std::to_string(shape.first_index) : "");
}

std::string spelling_of(const Values& result) { return item_spelling(ItemReader(result).next()); }

}  // namespace kata
