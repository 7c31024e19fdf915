#include "report/checks.hpp"

#include <algorithm>
#include <stdexcept>

namespace kata {
namespace {

using Scope = CheckInfo::Scope;
constexpr bool kAdvisory = true;

// The checks of the suite Solve add up to 70, and the technique makes 100.
constexpr CheckInfo kChecks[] = {
    {"compiles", "The file compiles and has the entry point", 0},
    {"readable", "What the code prints or returns can be read as an answer", 0},
    {"takes-n", "A whole program takes the size of the board from its input", 0},
    {"runs", "Every call returns, within the limits", 0},
    {"board-shape", "Each board has n rows of n characters, 'Q' or '.', and n queens", 5},
    {"keeps-queens", "Each board keeps the queens that were given", 5, Scope::sound_boards},
    {"no-attacks", "No queen attacks another", 10, Scope::sound_boards},
    {"no-duplicates", "No board is returned twice", 5},
    {"one-per-class", "No board is a turn or a flip of another", 15, Scope::sound_boards},
    {"every-class", "Every solution is a turn or a flip of some board", 15},
    {"clashing-queens", "Given queens that attack each other have no completion", 10},
    {"finds-one", "There is a solution for n = 1 and n = 4 to 9, and none for 2 and 3", 30,
     Scope::every_size},
    {"exact-set", "The boards are exactly the solutions", 15, Scope::every_size},
    {"examples", "The examples in the problem", 5},
    {"empty-board", "An empty board is completed to every solution", 10},
    {"counts", "The number of solutions for n = 1 to 9", 10, Scope::every_size},
    {"known-counts", "The published count, for a random n", 2, Scope::every_size},
    {"mirror-closure", "The mirror image of each board is there too", 3, Scope::sound_boards},
    {"symmetry-closure", "Every turn and flip of each board is there too", 3, Scope::sound_boards},
    {"random-board", "A solution found at random is there", 3},
    {"completions", "A random part of a board has all its completions", 3},
    {"repeat-calls", "Earlier calls change no answer", 4, Scope::state},
    {"call-sequence", "Any sequence of calls gives the same answers", 2, Scope::state},
    {"technique", "The approach is the one that the kata asks for", 30},
    {"non-positive-n", "n <= 0 gives nothing", 0, Scope::any_answer, kAdvisory},
    {"size-ten", "The answer for n = 10 is right", 0, Scope::any_answer, kAdvisory},
    {"size-thousand", "One solution is found for n = 1,000", 0, Scope::other_method, kAdvisory},
    {"no-leaks", "No memory is leaked", 0, Scope::any_answer, kAdvisory},
};

}  // namespace

std::span<const CheckInfo> all_checks() {
  static const std::vector<CheckInfo> all = [] {
    std::vector<CheckInfo> checks(std::begin(kChecks), std::end(kChecks));
    for (const EntryPoint& entry : all_entry_points()) {
      for (const CheckInfo& check : entry.own_checks) {
        if (std::ranges::count(checks, check.id, &CheckInfo::id) == 0) checks.push_back(check);
      }
    }
    return checks;
  }();
  return all;
}

const CheckInfo* find_check(std::string_view id) {
  for (const CheckInfo& check : all_checks()) {
    if (check.id == id) return &check;
  }
  return nullptr;
}

const CheckInfo& check_named(std::string_view id) {
  if (const CheckInfo* check = find_check(id)) return *check;
  throw std::logic_error("the test " + std::string(id) + " has no record");
}

}  // namespace kata
