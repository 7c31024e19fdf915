#include "technique/scans.hpp"

namespace kata {
namespace {

struct Repetition {
  Address block = 0;
  Series starts;
  Series rounds;
  bool in_library = false;
};

// Each block runs a fixed number of times whenever the loop starts, or half that, wherever the
// queens are. So it looks at none of them: it draws a row, say, before the square is tested.
bool ignores_the_queens(const Flow& flow, const Loop& loop) {
  return std::all_of(loop.blocks.begin(), loop.blocks.end(), [&](Address block) {
    return loop.entries.everywhere([&](int n, std::int64_t starts) {
      return starts > 0 && 2 * flow.blocks.at(block).runs.at(n) % starts == 0;
    });
  });
}

std::vector<Repetition> repetitions(const Activity& activity) {
  const Flow& flow = activity.flow();
  std::vector<Repetition> all;
  for (const Loop& loop : flow.loops) {
    if (!activity.recurses(loop) && !ignores_the_queens(flow, loop))
      all.push_back({loop.head, loop.entries, loop.rounds});
  }
  for (const LibraryWalk& walk : flow.walks)
    all.push_back({walk.site, walk.times, walk.steps, true});
  std::map<Address, Series> reentries;
  for (const Call* call : activity.recursive_calls()) reentries[call->callee] += call->reentries;
  for (const auto& [function, rounds] : reentries) {
    if (flow.blocks.contains(function))
      all.push_back({function, flow.blocks.at(function).runs - rounds, rounds});
  }
  return all;
}

bool lengthens(const Repetition& repetition, const Flow& flow) {
  const auto length_at = [&](int n) {
    return static_cast<double>(repetition.rounds.at(n)) /
           static_cast<double>(std::max<std::int64_t>(repetition.starts.at(n), 1));
  };
  // A library call's steps include a fixed overhead, which hides most of their growth.
  const double least_growth = repetition.in_library ? 1.03 : 1.12;
  return length_at(flow.sizes.back()) > least_growth * length_at(flow.sizes.front());
}

}  // namespace

std::optional<Scan> find_scan(const Activity& activity, const Nodes& nodes,
                              const std::function<bool(const Series& starts)>& starts_per_square) {
  const Flow& flow = activity.flow();
  std::optional<Scan> longest;
  for (const Repetition& repetition : repetitions(activity)) {
    // Even the cheapest scan, of one diagonal after flags for the rest, takes several steps a
    // queen.
    const bool is_substantial = activity.last(repetition.rounds) >= 2 * activity.last(nodes.queens);
    if (!is_substantial || !lengthens(repetition, flow) ||
        !flow.grows_like_a_search(repetition.starts) || !starts_per_square(repetition.starts) ||
        Activity::is_per_node(repetition.starts, nodes) ||
        activity.is_bookkeeping(repetition.block, nodes)) {
      continue;
    }
    const Series& runs =
        repetition.in_library ? repetition.starts : flow.blocks.at(repetition.block).runs;
    if (!longest || activity.last(runs) > activity.last(longest->witness.runs)) {
      longest = Scan{{repetition.block, runs}, repetition.in_library};
    }
  }
  return longest;
}

bool tests_without_repeating(const Activity& activity, const Loop& loop) {
  const Flow& flow = activity.flow();
  const auto is_frequent = [&](const Series& times) {
    return activity.last(times) > 0.3 * activity.last(loop.rounds);
  };
  const auto leads_to_a_loop = [&](const Call& call) {
    const auto is_in_callee = [&](const Loop& other) {
      return flow.blocks.at(other.head).function == call.callee;
    };
    return is_frequent(call.times) && loop.blocks.contains(call.site) &&
           std::any_of(flow.loops.begin(), flow.loops.end(), is_in_callee);
  };
  const auto is_frequent_inner_loop = [&](const Loop& other) {
    const std::vector<const Loop*> around = flow.loops_around(other.head);
    return around.size() > 1 && around[1] == &loop && is_frequent(other.entries);
  };
  const auto is_frequent_walk = [&](const LibraryWalk& walk) { return is_frequent(walk.times); };
  return std::none_of(flow.calls.begin(), flow.calls.end(), leads_to_a_loop) &&
         std::none_of(flow.loops.begin(), flow.loops.end(), is_frequent_inner_loop) &&
         std::none_of(flow.walks.begin(), flow.walks.end(), is_frequent_walk);
}

}  // namespace kata
