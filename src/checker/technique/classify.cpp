#include "technique/classify.hpp"

#include <cmath>

namespace kata {
namespace {

// All of these compare counts at the largest size, where a search tests 7.6 squares for each queen
// that it places, or 2.7 if it keeps to the unused columns.

// A loop's test and its step may both count, so this much for each queen is still no more work.
constexpr double kMostRunsForEachQueen = 2.1;
// A loop that chooses squares and goes round more often than this is declining attacked ones.
constexpr double kMostRoundsForEachQueen = 1.3;
// What starts more often than this starts for squares that are then refused.
constexpr double kMostStartsForEachQueen = 1.15;

// On a tree of the solution's own, which gives less to go by:
// a loop visits only free squares if nearly every round recurses, and it skips most of each row;
constexpr double kMostRoundsForEachCall = 1.05;
constexpr double kLargestShareOfFreeSquares = 0.5;
// it tests every square if it covers nearly the whole row.
constexpr double kShareOfAWholeRow = 0.9;
// Beyond one step for each column, what a round may spend without hiding a scan.
constexpr int kSpareStepsOfARound = 2;

// By the number of blocks that it explains, since one block can match half a tree by accident:
// the `if (column < n / 2)` of a whole search.
const Tree* best_fit(const Activity& activity, const std::vector<Tree>& trees) {
  const Tree* best = nullptr;
  std::size_t most = 0;
  for (const Tree& tree : trees) {
    std::set<Address> explained;
    for (const Tree::Span span : Tree::usual_spans()) {
      for (const Series& expected : {tree.queens(span), tree.squares(span)}) {
        for (const Witness& block : activity.searching()) {
          if (expected.explains(block.runs)) explained.insert(block.block);
        }
      }
    }
    if (explained.size() > most) best = &tree;
    most = std::max(most, explained.size());
  }
  return best;
}

// Does a jump from the same loop, or failing that the same function, happen `expected` times?
bool has_branch(const Flow& flow, Address block, const Series& expected) {
  const std::vector<const Loop*> around = flow.loops_around(block);
  const auto is_near = [&](Address other) {
    if (!around.empty()) return around[0]->blocks.contains(other);
    return flow.blocks.contains(other) &&
           flow.blocks.at(other).function == flow.blocks.at(block).function;
  };
  return std::any_of(flow.edges.begin(), flow.edges.end(), [&](const auto& jump) {
    const auto& [edge, times] = jump;
    return is_near(edge.first) &&
           (expected.explains(times) || expected.explains(flow.blocks.at(edge.second).runs));
  });
}

std::vector<Witness> blocks_for_every_full_board(const Activity& activity) {
  Series permutations;
  Series half_of_them;
  Series placements;
  for (const int n : activity.flow().sizes) {
    permutations[n] = std::llround(std::tgamma(n + 1));
    half_of_them[n] = permutations[n] / n * ((n + 1) / 2);
    placements[n] = std::llround(std::pow(n, n));
  }
  std::vector<Witness> blocks = activity.searching();
  std::erase_if(blocks, [&](const Witness& block) {
    return !permutations.explains(block.runs) && !half_of_them.explains(block.runs) &&
           !placements.explains(block.runs);
  });
  return blocks;
}

// A loop of n! turns is no search unless it also tells the solutions from the other boards.
std::optional<Witness> block_that_tests_every_full_board(const Activity& activity,
                                                         const std::vector<Tree>& trees) {
  for (const Witness& block : blocks_for_every_full_board(activity)) {
    const auto picks_out_solutions = [&](const Tree& tree) {
      return has_branch(activity.flow(), block.block, tree.solutions());
    };
    if (std::any_of(trees.begin(), trees.end(), picks_out_solutions)) return block;
  }
  return std::nullopt;
}

// A loop over a row is not yet a test: any search may draw, clear or print one. It is a test if it
// also has a branch for just the free squares, or for just the attacked ones.
std::optional<Witness> find_testing(const Activity& activity, const Series& squares,
                                    const Series& free, Nodes& nodes) {
  const Flow& flow = activity.flow();
  std::optional<Witness> testing;
  for (const Witness& block : activity.searching()) {
    if (!squares.explains(block.runs)) continue;
    if (!has_branch(flow, block.block, free) && !has_branch(flow, block.block, squares - free))
      continue;
    if (!testing) testing = block;
    nodes.per_square.insert(block.block);
    for (const Call& call : flow.calls) {
      if (call.callee == block.block) nodes.per_square.insert(call.site);
    }
  }
  return testing;
}

// The loop may be the library's, as in a filtered range, which leaves only the test to be seen.
std::optional<Witness> function_called_for(const Activity& activity, const Series& squares,
                                           const Nodes& nodes) {
  for (const Witness& block : activity.searching()) {
    const bool is_entry = activity.flow().blocks.at(block.block).function == block.block;
    if (is_entry && squares.explains(block.runs) && !activity.is_bookkeeping(block.block, nodes))
      return block;
  }
  return std::nullopt;
}

bool all_work_is_per_node(const Activity& activity, const Nodes& nodes) {
  return std::all_of(
      activity.searching().begin(), activity.searching().end(), [&](const Witness& block) {
        return activity.last(block.runs) <= kMostRunsForEachQueen * activity.last(nodes.queens) ||
               Activity::is_per_node(block.runs, nodes) ||
               activity.is_bookkeeping(block.block, nodes);
      });
}

void classify_on(const Tree& tree, const Activity& activity, Classification& found) {
  found.saving = tree.saving;
  found.queens = tree.queens();
  Nodes nodes{.queens = found.queens};
  for (const Tree::Span span : Tree::usual_spans()) {
    const Series& queens = nodes.kinds.emplace_back(tree.queens(span));
    const auto of_every_column = find_testing(activity, tree.squares(span), queens, nodes);
    const auto of_unused_columns = find_testing(activity, tree.unused_columns(span), queens, nodes);
    if (!found.placing) found.placing = activity.block_explained_by(queens);
    if (found.testing) continue;
    found.testing = of_every_column ? of_every_column : of_unused_columns;
    found.tests_every_column = of_every_column.has_value();
  }
  if (!found.testing) found.testing = function_called_for(activity, tree.squares(), nodes);
  bool chooses_among_free_squares = false;
  for (const Loop* loop : activity.choosing_loops()) {
    const bool mostly_declines =
        activity.last(loop->rounds) > kMostRoundsForEachQueen * activity.last(found.queens);
    if (mostly_declines && !found.testing) found.testing = Witness{loop->head, loop->rounds};
    chooses_among_free_squares = !mostly_declines;
  }
  // Listing a row's free squares first is `sets`; printing its mask bit by bit counts the same.
  if (found.testing && chooses_among_free_squares && activity.flow().prints_as_it_goes) return;
  found.scan = find_scan(activity, nodes, [&](const Series& starts) {
    return activity.last(starts) > kMostStartsForEachQueen * activity.last(found.queens);
  });

  // At one size alone, a scan cannot be told from a look-up by how it lengthens.
  const auto repeats = [&](const Loop* loop) { return !tests_without_repeating(activity, *loop); };
  if (found.testing && !found.scan && activity.flow().sizes.size() == 1 &&
      std::ranges::any_of(activity.choosing_loops(), repeats)) {
    return;
  }
  if (found.testing) {
    found.search = found.scan ? Search::scan : Search::sets;
  } else if (!found.scan && all_work_is_per_node(activity, nodes)) {
    found.search = Search::bitmask;
  }
}

// Forward checking, more symmetries or another order of squares. The solution's own recursion then
// has to stand in for the tree, and only the plainest cases are named.
void classify_on_unknown_tree(const Activity& activity, Classification& found) {
  const std::vector<const Loop*> loops = activity.choosing_loops();
  if (loops.empty()) return;
  Series entries;
  Series rounds;
  for (const Loop* loop : loops) {
    entries += loop->entries;
    rounds += loop->rounds;
  }
  for (const Call* call : activity.recursive_calls()) found.queens += call->reentries;
  const Nodes nodes{found.queens, {entries, found.queens}};
  const int n = activity.flow().sizes.back();
  const double share_of_each_row = activity.last(rounds) / activity.last(entries) / n;

  if (activity.last(rounds) <= kMostRoundsForEachCall * activity.last(found.queens)) {
    found.placing = found.recursing;
    const bool is_light = activity.last(found.hottest.value().runs) <=
                          (n + kSpareStepsOfARound) * activity.last(rounds);
    if (share_of_each_row < kLargestShareOfFreeSquares && is_light &&
        all_work_is_per_node(activity, nodes))
      found.search = Search::bitmask;
  } else if (share_of_each_row >= kShareOfAWholeRow) {
    found.testing = Witness{loops[0]->head, rounds};
    // Queens that a look ahead takes back are placed but not recursed on, so only a repetition
    // that starts exactly once for each square is surely a scan.
    found.scan =
        find_scan(activity, nodes, [&](const Series& starts) { return rounds.explains(starts); });
    if (found.scan) {
      found.search = Search::scan;
    } else if (tests_without_repeating(activity, *loops[0])) {
      found.search = Search::sets;
    }
  }
}

}  // namespace

Classification classify(const Flow& flow, const std::vector<Tree>& trees) {
  const Activity activity(flow);
  Classification found{.hottest = activity.hottest(), .recursing = activity.any_recursion()};
  if (flow.used_threads) return found;
  if (!found.hottest) {
    found.search = Search::none;
  } else if (const auto boards = block_that_tests_every_full_board(activity, trees)) {
    found.search = Search::brute_force;
    found.testing = boards;
  } else if (const Tree* tree = best_fit(activity, trees)) {
    classify_on(*tree, activity, found);
  } else if (blocks_for_every_full_board(activity).empty()) {
    classify_on_unknown_tree(activity, found);
  }
  return found;
}

}  // namespace kata
