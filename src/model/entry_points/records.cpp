// Every entry point. docs/architecture.md says how to add one.
#include <algorithm>

#include "entry_points/entry_point.hpp"
#include "nqueens/counts.hpp"
#include "nqueens/oracle.hpp"

namespace kata {
namespace {

using nqueens::Answer;
using nqueens::Board;
using nqueens::Boards;
using nqueens::Subject;
using nqueens::Task;

constexpr const char* kBoard = "vector<string>";
constexpr const char* kBoards = "vector<vector<string>>";

Values just_n(int n) { return values_of(n); }
Values an_empty_board(int n) { return values_of(nqueens::empty_board(std::max(n, 0))); }

Answer answer_of(const Boards& boards) { return {boards, std::ssize(boards)}; }

Answer every_solution(const Values& n) {
  return answer_of(nqueens::all_solutions(ValueReader(n).take<int>()));
}

Answer first_solution(const Values& n) {
  Boards boards = every_solution(n).boards;
  boards.resize(std::min<std::size_t>(boards.size(), 1));
  return answer_of(boards);
}

Answer one_of_each_class(const Values& n) {
  Boards boards = every_solution(n).boards;
  std::erase_if(boards, [](const Board& board) { return board != nqueens::canonical(board); });
  return answer_of(boards);
}

Answer every_completion(const Values& board) {
  return answer_of(nqueens::completions_of(ValueReader(board).take<Board>()));
}

// A queen at the top, one at the bottom, half of a solution, and two that attack each other.
std::vector<Values> boards_to_complete(int n) {
  const auto with_queens = [n](const std::vector<nqueens::Square>& squares) {
    Board board = nqueens::empty_board(n);
    for (const auto& [row, column] : squares) board[row][column] = nqueens::kQueen;
    return values_of(board);
  };
  if (n < 4) return {with_queens({{0, 0}})};
  std::vector<nqueens::Square> queens = nqueens::queens_on(nqueens::all_solutions(n).back());
  const nqueens::Square top = queens.front();
  const nqueens::Square bottom = queens.back();
  std::erase_if(queens, [](const nqueens::Square& queen) { return queen.row % 2 == 0; });
  return {with_queens({top}), with_queens({bottom}), with_queens(queens),
          with_queens({top, {n - 1, top.column}})};
}

std::int64_t at_most_one(int n) { return n == 1 || n >= 4 ? 1 : 0; }

// A member of a Subject, which passes its calls on.
template <class Result>
auto calling(const Caller& caller, const char* function) {
  return [=](const auto&... all) { return call_through<Result>(caller, function, all...); };
}

EntryPoint solve() {
  static constexpr const char* kName = "solveNQueens";
  return {.name = kName,
          .functions = {{kBoards, kName, {{"int", "n"}}}},
          .leetcode_number = 51,
          .suite = "Solve",
          .subject = [](const Caller& by) { return Subject{.solve = calling<Boards>(by, kName)}; },
          .sizing = Sizing{just_n, Task::solve, nqueens::published_solutions, every_solution},
          .is_technique_measured = true,
          .is_timed = true,
          .has_other_forms = true,
          .has_the_approaches = true,
          .replayed = Replayed::whole_tree};
}

EntryPoint count() {
  static constexpr const char* kName = "totalNQueens";
  return {
      .name = kName,
      .functions = {{"int", kName, {{"int", "n"}}}},
      .leetcode_number = 52,
      .suite = "Count",
      .subject = [](const Caller& by) { return Subject{.count = calling<long long>(by, kName)}; },
      .sizing = Sizing{just_n, Task::count, nqueens::published_solutions, every_solution},
      .is_technique_measured = true,
      .is_timed = true,
      .has_other_forms = true,
      .replayed = Replayed::whole_tree};
}

EntryPoint distinct() {
  static constexpr const char* kName = "distinctNQueens";
  return {
      .name = kName,
      .functions = {{kBoards, kName, {{"int", "n"}}}},
      .suite = "Distinct",
      .subject = [](const Caller& by) { return Subject{.distinct = calling<Boards>(by, kName)}; },
      .sizing = Sizing{just_n, Task::distinct, nqueens::published_classes, one_of_each_class},
      .is_technique_measured = true,
      .is_timed = true,
      .has_other_forms = true,
      .replayed = Replayed::own_moves};
}

// Any method will do, a formula too, so no technique is measured.
EntryPoint one() {
  static constexpr const char* kName = "oneNQueens";
  return {.name = kName,
          .functions = {{kBoard, kName, {{"int", "n"}}}},
          .suite = "One",
          .subject = [](const Caller& by) { return Subject{.one = calling<Board>(by, kName)}; },
          .sizing = Sizing{just_n, Task::one, at_most_one, first_solution},
          .has_other_forms = true,
          .replayed = Replayed::own_moves};
}

// Given an empty board, it must answer as solveNQueens does.
EntryPoint complete() {
  static constexpr const char* kName = "completeNQueens";
  return {
      .name = kName,
      .functions = {{kBoards, kName, {{kBoard, "board"}}}},
      .suite = "Complete",
      .subject = [](const Caller& by) { return Subject{.complete = calling<Boards>(by, kName)}; },
      .sizing = Sizing{an_empty_board, Task::solve, nqueens::published_solutions, every_completion,
                       boards_to_complete},
      .is_technique_measured = true,
      .is_timed = true,
      .replayed = Replayed::own_moves};
}

Subject warmup_subject(const Caller& by) {
  return {.warmup = nqueens::Warmup{
              calling<bool>(by, "attacks"), calling<int>(by, "fallingDiagonal"),
              calling<int>(by, "risingDiagonal"), calling<unsigned>(by, "freeSquares"),
              calling<unsigned>(by, "nextFalling"), calling<unsigned>(by, "nextRising"),
              calling<Board>(by, "mirror")}};
}

EntryPoint warmup() {
  const std::vector<Function::Parameter> square{{"int", "n"}, {"int", "row"}, {"int", "col"}};
  const Function::Parameter falling{"unsigned", "falling"};
  const Function::Parameter rising{"unsigned", "rising"};
  const Function::Parameter queen{"unsigned", "queen"};
  return {.name = "warmup",
          .functions = {{"bool",
                         "attacks",
                         {{"int", "row1"}, {"int", "col1"}, {"int", "row2"}, {"int", "col2"}}},
                        {"int", "fallingDiagonal", square},
                        {"int", "risingDiagonal", square},
                        {"unsigned",
                         "freeSquares",
                         {{"int", "n"}, {"unsigned", "columns"}, falling, rising}},
                        {"unsigned", "nextFalling", {falling, queen}},
                        {"unsigned", "nextRising", {rising, queen}},
                        {kBoard, "mirror", {{kBoard, "board"}}}},
          .suite = "Warmup",
          .subject = warmup_subject,
          .own_checks = {
              {"attacks", "attacks() agrees with the rules of chess", 10},
              {"falling-diagonal", "fallingDiagonal() gives each falling diagonal its own key", 10},
              {"rising-diagonal", "risingDiagonal() gives each rising diagonal its own key", 10},
              {"free-squares", "freeSquares() has the squares that nothing attacks", 10},
              {"next-falling", "nextFalling() moves the attacks one row down", 10},
              {"next-rising", "nextRising() moves the attacks one row down", 10},
              {"mirror", "mirror() flips a board left to right", 10}}};
}

EntryPoint valid() {
  return {
      .name = "isValidBoard",
      .functions = {{"bool", "isValidBoard", {{kBoard, "board"}}}},
      .suite = "Valid",
      .own_checks = {{"solutions", "A solution is accepted", 30},
                     {"queen-count", "A board with a queen more or fewer is refused", 10},
                     {"same-row", "Two queens in a row are refused", 10},
                     {"same-column", "Two queens in a column are refused", 10},
                     {"same-falling", "Two queens on a falling diagonal are refused", 10},
                     {"same-rising", "Two queens on a rising diagonal are refused", 10},
                     {"small-boards", "Boards of two and three squares a side are refused", 5}}};
}

EntryPoint properties() {
  return {.name = "properties",
          .functions = {{"bool", "checkSolver", {{std::string(kSolverType), "solve"}}}},
          .suite = "Properties",
          .own_checks = {{"hold-when-right", "The properties hold for every right solver", 0},
                         {"attacking-queens", "A board with an attack is caught", 10},
                         {"wrong-character", "A board with dashes for dots is caught", 10},
                         {"board-twice", "A board that comes twice is caught", 10},
                         {"twins-forgotten", "Missing mirror images are caught", 10},
                         {"middle-column-lost", "A lost middle column is caught", 10},
                         {"single-queen-lost", "No board for n = 1 is caught", 10},
                         {"class-lost", "A lost class of boards is caught", 10},
                         {"symmetric-impostors", "A class of wrong boards is caught", 10},
                         {"long-rows", "Rows that stay long after a larger n are caught", 10},
                         {"second-call-empty", "An empty answer to a repeated n is caught", 10}}};
}

constexpr bool kByReference = true;
constexpr const char* kGrid = "vector<vector<char>>";
constexpr CheckInfo kLargeInputs{"large-inputs", "The answer is right for large inputs", 10};

EntryPoint lister(const char* name, const std::vector<Function::Parameter>& parameters,
                  int leetcode_number, const char* suite) {
  return {.name = name,
          .functions = {{"vector<vector<int>>", name, parameters}},
          .leetcode_number = leetcode_number,
          .suite = suite,
          .own_checks = {{"valid-items", "Each item of the answer belongs there", 20},
                         {"no-repeats", "No item is returned twice", 20},
                         {"none-missing", "No item is missing", 40},
                         kLargeInputs}};
}

EntryPoint subsets() {
  return lister("subsets", {{"vector<int>", "nums", kByReference}}, 78, "Subsets");
}

EntryPoint permutations() {
  return lister("permuteUnique", {{"vector<int>", "nums", kByReference}}, 47, "Permutations");
}

EntryPoint combinations() {
  return lister("combinationSum", {{"vector<int>", "candidates", kByReference}, {"int", "target"}},
                39, "Combinations");
}

EntryPoint word_search() {
  return {.name = "exist",
          .functions = {{"bool", "exist", {{kGrid, "board", kByReference}, {"string", "word"}}}},
          .leetcode_number = 79,
          .suite = "WordSearch",
          .own_checks = {{"finds-words", "A word along a random path is found", 30},
                         {"near-misses", "The answer is right for words that nearly fit", 30},
                         {"dead-ends", "A word is found past a dead end", 20},
                         kLargeInputs}};
}

EntryPoint sudoku() {
  return {.name = "solveSudoku",
          .functions = {{"void", "solveSudoku", {{kGrid, "board"}}}},
          .leetcode_number = 37,
          .suite = "Sudoku",
          .own_checks = {{"keeps-clues", "The clues stay as they are", 10},
                         {"fills-by-the-rules", "Every cell gets a digit that fits", 50},
                         {"needs-a-guess", "A puzzle that takes a guess is solved", 20}}};
}

}  // namespace

// A follow-up's file may well keep solveNQueens as a helper, while a count is a by-product of it.
const std::vector<EntryPoint>& all_entry_points() {
  static const std::vector<EntryPoint> all{
      complete(),   distinct(), one(),          solve(),        count(),       warmup(), valid(),
      properties(), subsets(),  permutations(), combinations(), word_search(), sudoku()};
  return all;
}

}  // namespace kata
