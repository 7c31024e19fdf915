// Here the learner writes the tests. They are given one solver after another, as a table of its
// answers (harness/given_solver.hpp), so that their file is compiled once for all.
#include <numeric>

#include "nqueens/oracle.hpp"
#include "suites/rules.hpp"
#include "text/text.hpp"

namespace kata::suites::properties {

using nqueens::Board;
using nqueens::Boards;

constexpr const char* kFunction = "checkSolver";
constexpr int kLargestSize = 8;

// As given_solver.hpp numbers them.
enum class When { always, after_the_same_n, after_a_larger_n };

struct Solver {
  std::string name;
  std::function<Boards(int n, Boards solutions)> change;
  When when = When::always;
};

std::vector<std::string> table_of(const std::function<Boards(int, Boards)>& change) {
  std::vector<std::string> table(kLargestSize);
  for (int n = 1; n <= kLargestSize; ++n) {
    for (const Board& board : change(n, nqueens::all_solutions(n)))
      table[n - 1] += join(board, "/") + '/';
  }
  return table;
}

Boards unchanged(int /*n*/, Boards solutions) { return solutions; }

Values arguments_for(const Solver& solver) {
  return values_of(solver.name, rc::detail::configuration().testParams.seed,
                   static_cast<int>(solver.when), table_of(solver.change),
                   solver.when == When::always ? std::vector<std::string>{} : table_of(unchanged));
}

struct Outcome {
  bool all_hold = false;
  std::string first_failure;  // In RapidCheck's words.
};

Outcome outcome_in(const Values& result) {
  ValueReader reader(result);
  Outcome outcome{reader.take<bool>()};
  for (const std::string& part :
       split(replace_all(reader.take<std::string>(), "\n- ", "\f"), '\f')) {
    if (outcome.first_failure.empty() &&
        (contains(part, "Falsifiable") || contains(part, "Gave up")))
      outcome.first_failure = shortened(trim(replace_all(part, "\n\n", "\n")), 1200);
  }
  return outcome;
}

Outcome outcome_for(const Solver& solver) {
  return outcome_in(solution_under_test().caller(kFunction, arguments_for(solver)));
}

bool starts_in(const Board& board, auto is_wanted) {
  return is_wanted(2 * static_cast<int>(board[0].find(nqueens::kQueen)) + 1, std::ssize(board));
}

// The references differ only in their order: row by row, from the right, and each with its twin.
std::vector<Solver> right_solvers() {
  return {{"a right solver", unchanged},
          {"a right solver that starts from the right",
           [](int, Boards boards) { return Boards(boards.rbegin(), boards.rend()); }},
          {"a right solver that adds each board's twin", [](int, const Boards& boards) {
             Boards paired;
             for (const Board& board : boards) {
               if (starts_in(board, std::less_equal{})) paired.push_back(board);
               if (starts_in(board, std::less{}))
                 paired.push_back(transform(board, nqueens::kMirror));
             }
             return paired;
           }}};
}

Finding false_alarm(const Values& /*arguments*/, const Values& result) {
  const Outcome outcome = outcome_in(result);
  if (outcome.all_hold) return std::nullopt;
  return Fault{.message = outcome.first_failure.empty()
                              ? "checkSolver returns false for a solver that is right."
                              : "A property fails for a solver that is right.",
               .picture = outcome.first_failure};
}

Finding any_false_alarm() {
  for (const Solver& solver : right_solvers()) {
    const Values arguments = arguments_for(solver);
    if (Finding alarm = false_alarm(arguments, solution_under_test().caller(kFunction, arguments)))
      return alarm;
  }
  return std::nullopt;
}

// The smallest wrong answer that went unnoticed.
Fault slipped_through(const Solver& bug, const std::string& remedy) {
  for (int n = 1; n <= kLargestSize; ++n) {
    const Boards boards = bug.change(n, nqueens::all_solutions(n));
    const nqueens::Answer answer{boards, std::ssize(boards)};
    if (const Finding fault = nqueens::find_any_fault(nqueens::Task::solve, n, answer)) {
      return {.message = sentence("Nothing catches ", bug.name, ". ", fault->message, ' ', remedy),
              .picture = fault->picture};
    }
  }
  throw std::logic_error(bug.name + " has no bug");
}

void expect_caught(const Solver& bug, const std::string& remedy) {
  static const bool kRaisesAlarms = any_false_alarm().has_value();
  if (kRaisesAlarms) GTEST_SKIP() << "First, the properties must hold for a right solver.";
  const Outcome outcome = outcome_for(bug);
  if (!outcome.all_hold) return;
  ASSERT_TRUE(nqueens::is_clear(slipped_through(
      bug, outcome.first_failure.empty()
               ? remedy
               : "One of your properties does fail there, but checkSolver returns true.")));
}

Boards without_class_of(const Board& member, Boards boards) {
  const Board first = nqueens::canonical(member);
  std::erase_if(boards, [&](const Board& board) { return nqueens::canonical(board) == first; });
  return boards;
}

Boards images_of(const Board& board) {
  Boards images;
  for (const nqueens::Symmetry& symmetry : nqueens::kSymmetries)
    images.push_back(transform(board, symmetry));
  std::ranges::sort(images);
  images.erase(std::unique(images.begin(), images.end()), images.end());
  return images;
}

// As many boards as before, closed under every symmetry, with no attack from the row next door.
Boards with_impostors(int n, Boards boards) {
  if (n != 7) return boards;
  boards = without_class_of(nqueens::draw(n, {0, 2, 4, 6, 1, 3, 5}), boards);
  for (const Board& image : images_of(nqueens::draw(n, {1, 3, 5, 2, 4, 6, 0})))
    boards.push_back(image);
  return boards;
}

bool add_the_problem() noexcept {
  problems()["properties"] = {
      .examples = [] { return std::vector{arguments_for(right_solvers()[0])}; },
      .trials = [] { return std::vector<Values>{}; },
      .objection_to = [](const Values&) { return std::string(); },
      .right_answer = [](const Values&) { return values_of(true); },
      .fault_in = false_alarm};
  return true;
}

const bool kIsAdded = add_the_problem();

TEST(Properties, HoldWhenRight) { ASSERT_TRUE(nqueens::is_clear(any_false_alarm())); }

TEST(Properties, WrongCharacter) {
  expect_caught({"a solver that draws dashes for dots",
                 [](int, Boards boards) {
                   for (Board& board : boards) {
                     for (std::string& row : board) std::ranges::replace(row, '.', '-');
                   }
                   return boards;
                 }},
                "A validity property would: each board is n rows of n characters, 'Q' or '.'.");
}

TEST(Properties, AttackingQueens) {
  expect_caught({"a solver that swaps two rows of its last board",
                 [](int n, Boards boards) {
                   if (n >= 4) std::swap(boards.back()[0], boards.back()[1]);
                   return boards;
                 }},
                "A validity property would: no two queens attack each other.");
}

TEST(Properties, BoardTwice) {
  expect_caught({"a solver that returns its first board in the place of its last",
                 [](int n, Boards boards) {
                   if (n >= 4) boards.back() = boards.front();
                   return boards;
                 }},
                "A validity property would: no board comes twice.");
}

TEST(Properties, TwinsForgotten) {
  expect_caught({"a solver that searches the left half and forgets the twins",
                 [](int, Boards boards) {
                   std::erase_if(boards,
                                 [](const Board& b) { return starts_in(b, std::greater{}); });
                   return boards;
                 }},
                "A metamorphic property would: each board's mirror image is there too.");
}

TEST(Properties, MiddleColumnLost) {
  expect_caught({"a solver that never starts in the middle column",
                 [](int n, Boards boards) {
                   std::erase_if(boards, [&](const Board& board) {
                     return n > 1 && starts_in(board, std::equal_to{});
                   });
                   return boards;
                 }},
                "The mirror cannot see that, but closure under a turn would, or the known counts.");
}

TEST(Properties, ClassLost) {
  expect_caught(
      {"a solver that loses a board with all its turns and flips",
       [](int n, const Boards& boards) {
         return n >= 7 ? without_class_of(boards.back(), boards) : boards;
       }},
      "No symmetry can see that. The known counts would, or a model, if they reach n = 7.");
}

TEST(Properties, SymmetricImpostors) {
  expect_caught(
      {"a solver that has eight wrong boards in the place of eight right ones", with_impostors},
      "Counts and symmetries cannot see that. A test of every pair of queens would, or a "
      "model, if it reaches n = 7.");
}

TEST(Properties, LongRows) {
  expect_caught({"a solver whose rows stay too long after a larger n",
                 [](int, Boards boards) {
                   for (Board& board : boards) {
                     for (std::string& row : board) row += nqueens::kEmpty;
                   }
                   return boards;
                 },
                 When::after_a_larger_n},
                "A property over a sequence of calls would, if n sometimes falls.");
}

TEST(Properties, SecondCallEmpty) {
  expect_caught({"a solver that returns nothing when it is asked the same n twice in a row",
                 [](int, const Boards&) { return Boards{}; }, When::after_the_same_n},
                "A property over a sequence of calls would, if n sometimes repeats.");
}

TEST(Properties, SingleQueenLost) {
  expect_caught({"a solver that has no board for n = 1",
                 [](int n, const Boards& boards) { return n == 1 ? Boards{} : boards; }},
                "The known counts would, if your sizes start at 1.");
}

}  // namespace kata::suites::properties
