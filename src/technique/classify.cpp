#include "technique/classify.hpp"

#include <cmath>

namespace kata {
namespace {

// A loop, a walk in the library or a recursive helper: something entered, then repeated.
struct Repetition {
  Address block = 0;
  Series entries;
  Series rounds;
  bool in_library = false;
};

class Classifier {
 public:
  explicit Classifier(const Flow& flow) : flow_(flow) {
    for (const auto& [address, block] : flow.blocks) {
      if (flow.grows_like_a_search(block.runs)) searching_.push_back({address, block.runs});
    }
    for (const Witness& block : searching_) {
      if (!result_.hottest || last(block.runs) > last(result_.hottest->runs))
        result_.hottest = block;
    }
    for (const Call& call : flow.calls) {
      const bool for_each_node = flow.grows_like_a_search(call.reentries);
      if (for_each_node) recursive_calls_.push_back(&call);
      // A search that builds each row's boards from the last row's recurses only n times.
      const auto is_in_callee = [&](const Witness& block) {
        return flow.blocks.at(block.block).function == call.callee;
      };
      if (!for_each_node && (last(call.reentries) == 0 ||
                             std::none_of(searching_.begin(), searching_.end(), is_in_callee)))
        continue;
      result_.recursing = Witness{call.site, call.reentries};
      result_.recursive = true;
    }
  }

  Classification classify(const std::vector<Tree>& trees) {
    if (flow_.used_threads) return result_;
    if (searching_.empty()) {
      result_.search = Search::none;
    } else if (const auto boards = block_run_for_every_full_board()) {
      result_.search = Search::brute_force;
      result_.testing = boards;
    } else if (const Tree* tree = best_fit(trees)) {
      classify_on(*tree);
    } else {
      classify_on_unknown_tree();
    }
    return result_;
  }

 private:
  double last(const Series& counts) const { return static_cast<double>(flow_.at_largest(counts)); }

  std::optional<Witness> block_explained_by(const Series& expected) const {
    std::optional<Witness> nearest;
    for (const Witness& block : searching_) {
      if (!expected.explains(block.runs)) continue;
      if (last(block.runs) == last(expected)) return block;
      nearest = block;
    }
    return nearest;
  }

  std::optional<Witness> block_run_for_every_full_board() const {
    Series permutations;
    Series half_of_them;
    Series placements;
    for (const int n : flow_.sizes) {
      permutations[n] = std::llround(std::tgamma(n + 1));
      half_of_them[n] = permutations[n] / n * ((n + 1) / 2);
      placements[n] = std::llround(std::pow(n, n));
    }
    for (const Series& boards : {permutations, half_of_them, placements}) {
      if (auto block = block_explained_by(boards)) return block;
    }
    return std::nullopt;
  }

  // By the number of blocks that it explains, since one block can match half a tree by accident:
  // the `if (column < n / 2)` of a whole search.
  const Tree* best_fit(const std::vector<Tree>& trees) const {
    const Tree* best = nullptr;
    std::size_t most = 0;
    for (const Tree& tree : trees) {
      std::set<Address> explained;
      for (const Tree::Span span : Tree::usual_spans()) {
        for (const Series& expected : {tree.queens(span), tree.squares(span)}) {
          for (const Witness& block : searching_) {
            if (expected.explains(block.runs)) explained.insert(block.block);
          }
        }
      }
      if (explained.size() > most) best = &tree;
      most = std::max(most, explained.size());
    }
    return best;
  }

  void classify_on(const Tree& tree) {
    result_.saving = tree.saving;
    result_.queens = tree.queens();
    for (const Tree::Span span : Tree::usual_spans()) {
      kinds_of_node_.push_back(tree.queens(span));
      if (!result_.placing) result_.placing = block_explained_by(tree.queens(span));
      find_testing(tree.squares(span), tree.queens(span), true);
      find_testing(tree.unused_columns(span), tree.queens(span), false);
    }
    if (!result_.testing) result_.testing = loop_that_mostly_declines_to_recurse();
    find_scanning(
        [&](const Series& entries) { return last(entries) > 1.15 * last(result_.queens); });

    if (result_.testing) {
      result_.search = result_.scanning ? Search::scan : Search::sets;
    } else if (!result_.scanning && all_work_is_per_node()) {
      result_.search = Search::bitmask;
    }
  }

  // A loop over a row is not yet a test: a bitmask search may draw or clear one. It is a test
  // if it also has a branch for just the free squares, or for just the attacked ones.
  void find_testing(const Series& squares, const Series& free, bool every_column) {
    const Series attacked = squares - free;
    const bool rejects = std::any_of(flow_.edges.begin(), flow_.edges.end(), [&](const auto& edge) {
      return attacked.explains(edge.second);
    });
    for (const Witness& block : searching_) {
      if (!squares.explains(block.runs) && !attacked.explains(block.runs)) continue;
      per_square_.insert(block.block);
      if (result_.testing || !squares.explains(block.runs)) continue;
      const bool is_function = flow_.blocks.at(block.block).function == block.block;
      if (rejects || is_function || has_neighbour(block.block, free)) {
        result_.testing = block;
        result_.tests_every_column = every_column;
      }
    }
  }

  // Is there a block in the same loop that runs `expected` times?
  bool has_neighbour(Address block, const Series& expected) const {
    const std::vector<const Loop*> around = flow_.loops_around(block);
    return std::any_of(searching_.begin(), searching_.end(), [&](const Witness& other) {
      const bool is_near =
          around.empty() ? flow_.blocks.at(other.block).function == flow_.blocks.at(block).function
                         : around[0]->blocks.contains(other.block);
      return is_near && expected.explains(other.runs);
    });
  }

  // The outermost loop around each recursive call: the one that chooses the next square.
  std::vector<const Loop*> choosing_loops() const {
    std::vector<const Loop*> loops;
    for (const Call* call : recursive_calls_) {
      const std::vector<const Loop*> around = flow_.loops_around(call->site);
      if (around.empty() || std::count(loops.begin(), loops.end(), around.back()) > 0) continue;
      loops.push_back(around.back());
    }
    return loops;
  }

  std::optional<Witness> loop_that_mostly_declines_to_recurse() const {
    for (const Loop* loop : choosing_loops()) {
      if (last(loop->rounds) > 1.3 * last(result_.queens)) return Witness{loop->head, loop->rounds};
    }
    return std::nullopt;
  }

  // Once, twice or a few times for each queen or each unfinished board?
  bool is_per_node(const Series& counts) const {
    const auto lies_between = [&](int times, const Series& fewest, const Series& most) {
      return most.everywhere([&](int n, std::int64_t nodes) {
        return times * (fewest.at(n) - n - 1) <= counts.at(n) &&
               counts.at(n) <= times * (nodes + n + 1);
      });
    };
    // Twice may mean once for each of two kinds of node. Larger multiples must be exact, or they
    // would cover nearly every count.
    constexpr int kMostTimes = 16;  // To mark and unmark in eight directions.
    for (int times = 1; times <= kMostTimes; ++times) {
      for (const Series& nodes : kinds_of_node_) {
        if (lies_between(times, nodes, times <= 2 ? result_.queens : nodes)) return true;
      }
    }
    return false;
  }

  // Work done for a queen that is being placed anyway, such as drawing its row, turning its bit
  // into a column or marking what it attacks. However long it takes, it tests no square.
  bool is_bookkeeping(const Loop& loop) const {
    const auto is_inside = [&](Address block) { return loop.blocks.contains(block); };
    const auto recurses = [&](const Call* call) { return is_inside(call->site); };
    return is_per_node(loop.entries) &&
           std::none_of(per_square_.begin(), per_square_.end(), is_inside) &&
           std::none_of(recursive_calls_.begin(), recursive_calls_.end(), recurses);
  }

  bool is_in_bookkeeping(Address block, int depth = 0) const {
    constexpr int kDeepest = 6;  // Ends the climb through a recursive function's callers.
    if (!flow_.blocks.contains(block) || depth > kDeepest) return false;
    for (const Loop* loop : flow_.loops_around(block)) {
      if (is_bookkeeping(*loop)) return true;
    }
    const Call* main_caller = nullptr;
    Series entries;
    for (const Call& call : flow_.calls) {
      if (call.callee != flow_.blocks.at(block).function || last(call.reentries) > 0) continue;
      entries += call.times;
      if (main_caller == nullptr || last(call.times) > last(main_caller->times))
        main_caller = &call;
    }
    if (main_caller == nullptr) return false;
    const bool is_recursive_helper = is_per_node(entries) && calls_itself(main_caller->callee);
    return is_recursive_helper || is_in_bookkeeping(main_caller->site, depth + 1);
  }

  bool calls_itself(Address function) const {
    return std::any_of(recursive_calls_.begin(), recursive_calls_.end(),
                       [&](const Call* call) { return call->callee == function; });
  }

  std::vector<Repetition> repetitions() const {
    std::vector<Repetition> all;
    for (const Loop& loop : flow_.loops) all.push_back({loop.head, loop.entries, loop.rounds});
    for (const LibraryWalk& walk : flow_.walks)
      all.push_back({walk.site, walk.times, walk.steps, true});
    std::map<Address, Series> reentries;
    for (const Call* call : recursive_calls_) reentries[call->callee] += call->reentries;
    for (const auto& [function, rounds] : reentries) {
      if (!flow_.blocks.contains(function)) continue;
      all.push_back({function, flow_.blocks.at(function).runs - rounds, rounds});
    }
    return all;
  }

  // A scan starts anew for squares that may yet be refused, and gets longer as the board grows,
  // which a loop over the three kinds of line does not.
  void find_scanning(const std::function<bool(const Series& entries)>& starts_per_square) {
    for (const Repetition& repetition : repetitions()) {
      const auto length_at = [&](int n) {
        return static_cast<double>(repetition.rounds.at(n)) /
               static_cast<double>(std::max<std::int64_t>(repetition.entries.at(n), 1));
      };
      // A library call's steps include a fixed overhead, which hides most of their growth.
      const double least_growth = repetition.in_library ? 1.03 : 1.12;
      const bool lengthens =
          length_at(flow_.sizes.back()) > least_growth * length_at(flow_.sizes.front());
      if (!lengthens || !flow_.grows_like_a_search(repetition.entries) ||
          !starts_per_square(repetition.entries) || is_per_node(repetition.entries) ||
          is_in_bookkeeping(repetition.block)) {
        continue;
      }
      const Witness witness{repetition.block, repetition.in_library
                                                  ? repetition.entries
                                                  : flow_.blocks.at(repetition.block).runs};
      if (result_.scanning && last(result_.scanning->runs) >= last(witness.runs)) continue;
      result_.scanning = witness;
      result_.scans_in_library = repetition.in_library;
    }
  }

  bool all_work_is_per_node() const {
    return std::all_of(searching_.begin(), searching_.end(), [&](const Witness& block) {
      return last(block.runs) <= 2.1 * last(result_.queens) || is_per_node(block.runs) ||
             is_in_bookkeeping(block.block);
    });
  }

  // Is all that repeats inside the loop, or is called from it, behind a test that most squares
  // fail?
  bool tests_without_repeating(const Loop& loop) const {
    const auto is_frequent = [&](const Series& times) {
      return last(times) > 0.3 * last(loop.rounds);
    };
    const auto leads_to_a_loop = [&](const Call& call) {
      return is_frequent(call.times) && loop.blocks.contains(call.site) &&
             std::any_of(flow_.loops.begin(), flow_.loops.end(), [&](const Loop& other) {
               return flow_.blocks.at(other.head).function == call.callee;
             });
    };
    const auto is_inner_loop = [&](const Loop& other) {
      const std::vector<const Loop*> around = flow_.loops_around(other.head);
      return around.size() > 1 && around[1] == &loop && is_frequent(other.entries);
    };
    return std::none_of(flow_.calls.begin(), flow_.calls.end(), leads_to_a_loop) &&
           std::none_of(flow_.loops.begin(), flow_.loops.end(), is_inner_loop) &&
           std::none_of(flow_.walks.begin(), flow_.walks.end(),
                        [&](const LibraryWalk& walk) { return is_frequent(walk.times); });
  }

  // Forward checking, more symmetries or another order of squares. The solution's own recursion
  // then has to stand in for the tree, and only the plainest cases are named.
  void classify_on_unknown_tree() {
    const std::vector<const Loop*> loops = choosing_loops();
    if (loops.empty()) return;
    Series entries;
    Series rounds;
    for (const Loop* loop : loops) {
      entries += loop->entries;
      rounds += loop->rounds;
    }
    for (const Call* call : recursive_calls_) result_.queens += call->reentries;
    kinds_of_node_ = {entries, result_.queens};
    const int n = flow_.sizes.back();

    if (last(rounds) <= 1.05 * last(result_.queens)) {
      result_.placing = result_.recursing;
      const bool visits_few = last(rounds) < 0.5 * n * last(entries);
      if (visits_few && last(result_.hottest->runs) <= (n + 2) * last(rounds) &&
          all_work_is_per_node()) {
        result_.search = Search::bitmask;
      }
    } else if (last(rounds) >= 0.9 * n * last(entries)) {
      result_.testing = Witness{loops[0]->head, rounds};
      // Queens that a look ahead takes back are placed but not recursed on, so only a repetition
      // that starts exactly once for each square is surely a scan.
      find_scanning([&](const Series& starts) { return rounds.explains(starts); });
      if (result_.scanning) {
        result_.search = Search::scan;
      } else if (tests_without_repeating(*loops[0])) {
        result_.search = Search::sets;
      }
    }
  }

  const Flow& flow_;
  std::vector<Witness> searching_;
  std::vector<const Call*> recursive_calls_;
  std::set<Address> per_square_;
  std::vector<Series> kinds_of_node_;
  Classification result_;
};

}  // namespace

Classification classify(const Flow& flow, const std::vector<Tree>& trees) {
  return Classifier(flow).classify(trees);
}

}  // namespace kata
