#include "technique/measure.hpp"

#include <fmt/format.h>

#include "supervise/solver.hpp"
#include "technique/effects.hpp"
#include "technique/evidence.hpp"
#include "technique/literals.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Fewer steps than any search of one n = 9 takes.
constexpr long long kStepsOfASearch = 8000;

struct Profiles {
  std::map<int, std::vector<long long>> by_size;
  long long steps_while_loading = 0;
  std::int64_t most_output_bytes = 0;
};

Profiles profile(const Workbench& bench, const std::vector<Symbol>& functions,
                 const CallsBySize& calls, const Budget& budget) {
  std::vector<Address> own{0, 0};  // An empty range, since no ranges at all would mean no profile.
  for (const Symbol& symbol : functions) {
    if (symbol.is_own()) own.insert(own.end(), {symbol.start, symbol.end});
  }
  Profiles profiles;
  for (const auto& [n, arguments] : calls) {
    std::string output;
    Solver solver(bench, budget, output);
    profiles.steps_while_loading = solver.steps_while_loading();
    Reply reply = solver.call(0, arguments, budget, own);
    profiles.by_size[n] = std::move(reply.profile);
    profiles.most_output_bytes = std::max(profiles.most_output_bytes, reply.cost.output_bytes);
  }
  return profiles;
}

// No work grows with n. That is a table, unless a search filled it: for all sizes at once, before
// the call or in the compiler.
bool may_hide_a_search(const Flow& flow, const Profiles& profiles, const Source& source,
                       const Literals& literals) {
  constexpr std::size_t kBytesOfASmallTable = 400;
  constexpr std::size_t kBytesOfEveryBoard = 1500;
  const bool works_at_every_size =
      std::any_of(flow.blocks.begin(), flow.blocks.end(), [&](const auto& block) {
        return block.second.runs.at(flow.sizes.front()) > kStepsOfASearch / 2;
      });
  if (works_at_every_size) return literals.bytes < kBytesOfEveryBoard;
  const bool works_beforehand = profiles.steps_while_loading > kStepsOfASearch ||
                                source.mentions("constexpr") || source.mentions("consteval") ||
                                source.mentions("template");
  const bool can_compute =
      source.mentions("for") || source.mentions("while") || source.mentions("template");
  return works_beforehand && can_compute && !literals.has_published_counts &&
         literals.bytes <= kBytesOfASmallTable;
}

// The counts alone take a search that they cannot see for a table, and a table that is laborious to
// read, or has an idle loop beside it, for an unusual search.
Search with_the_literals(const Classification& found, const Flow& flow, const Profiles& profiles,
                         const Source& source) {
  if (found.search != Search::none && found.search != Search::unclear) return found.search;
  const Literals literals = literals_of(source);
  if (literals.spell_out_every_size() && !found.saving && !flow.used_threads) return Search::none;
  if (found.search == Search::unclear) return Search::unclear;
  return may_hide_a_search(flow, profiles, source, literals) ? Search::unclear : Search::none;
}

// A block's code reaches to the call with which the next block begins.
auto references_by_block(const Workbench& bench, const std::vector<Symbol>& functions) {
  return [&, all = std::optional<std::map<Address, std::string>>()](Address block) mutable {
    if (!all) all = references_in_library(bench, functions);
    std::vector<std::string> names;
    for (auto at = all->lower_bound(block);
         at != all->end() && at->second != "__sanitizer_cov_trace_pc"; ++at) {
      names.push_back(at->second);
    }
    return names;
  };
}

std::vector<Work> work_of(const Classification& found, const std::vector<int>& sizes) {
  std::vector<Work> all;
  for (const int n : sizes) {
    Work& work = all.emplace_back(Work{.n = n});
    if (found.queens.at(n) > 0) work.queens_placed = found.queens.at(n);
    if (found.search == Search::bitmask) work.squares_tested = work.queens_placed;
    if (found.testing && found.search != Search::brute_force)
      work.squares_tested = found.testing->runs.at(n);
    if (found.hottest) work.hottest_line_runs = found.hottest->runs.at(n);
  }
  return all;
}

}  // namespace

Measurement measure_technique(const Workbench& bench, const Source& source, nqueens::Task task,
                              const CallsBySize& calls, Budget budget) {
  const std::vector<Symbol> functions = functions_in_library(bench);
  budget.cpu_seconds *= 3;  // Profiling is slower than running.
  Profiles profiles;
  try {
    profiles = profile(bench, functions, calls, budget);
  } catch (const Stop& stop) {
    if (stop.may_be_the_machines())
      throw std::runtime_error("the solution was stopped while its lines were counted");
    return {.technique = {.evidence = "The solution did not finish when its lines were counted."}};
  }
  Flow flow = flow_of(profiles.by_size, functions);
  const std::vector<Tree> trees = known_trees(flow.sizes);
  const Tree& whole = trees.back();
  flow.prints_as_it_goes = profiles.most_output_bytes > whole.squares().at(flow.sizes.back()) / 2;
  flow.references_in = references_by_block(bench, functions);
  Classification found = classify(flow, trees);
  found.search = with_the_literals(found, flow, profiles, source);
  if (task == nqueens::Task::count && found.search != Search::none)
    found.storing = block_that_stores_solutions(flow);

  const std::map<Address, SourceLine> lines = lines_at(bench, source, witnesses_of(found));
  const auto name_of_line = [&](Address block) {
    return lines.contains(block) ? name_of(source, lines.at(block)) : "one line";
  };
  const int n = flow.sizes.back();
  constexpr int kPercentThatCountsAsHalf = 60;
  const bool does_half_the_work =
      found.search == Search::bitmask &&
      100 * found.queens.at(n) < kPercentThatCountsAsHalf * whole.queens().at(n);
  Measurement measured{
      .technique = {.search = found.search,
                    .symmetry =
                        found.saving ? found.saving == Tree::Saving::mirror : does_half_the_work,
                    .recursive = found.recursing.has_value(),
                    .evidence = evidence_for(found, whole, n, name_of_line),
                    .work = work_of(found, flow.sizes)},
      .symmetry_is_certain = found.saving && found.saving != Tree::Saving::even_sizes_only,
      // At the small sizes alone, a count can be the tree's by chance.
      .walks_a_known_tree = found.saving && n >= kLargestMeasuredSize - 1};
  const auto shown = found.scan      ? found.scan->witness
                     : found.testing ? found.testing
                                     : found.placing;
  if (shown && lines.contains(shown->block))
    measured.line = lines.at(shown->block).in_submitted_file();
  if (found.recursing) {
    measured.recursion =
        fmt::format("At n = {}, {} called a function that was already running {} times.", n,
                    name_of_line(found.recursing->block), with_commas(found.recursing->runs.at(n)));
  }
  if (found.storing) {
    measured.advice = fmt::format(
        "Something is stored for each solution, at {}. A count needs no boards and no list: add 1.",
        name_of_line(found.storing->block));
  }
  return measured;
}

}  // namespace kata
