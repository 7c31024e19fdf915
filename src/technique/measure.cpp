#include "technique/measure.hpp"

#include <fmt/format.h>

#include "run/solver.hpp"
#include "support/text.hpp"
#include "technique/evidence.hpp"

namespace kata {
namespace {

// Fewer steps than any search of one n = 9 takes.
constexpr long long kStepsOfASearch = 8000;

struct Profiles {
  std::map<int, std::vector<long long>> by_size;
  long long steps_while_loading = 0;
  std::int64_t most_output_bytes = 0;
};

Profiles profile(const Workbench& bench, const std::vector<Symbol>& functions, int function,
                 const Budget& budget) {
  std::vector<Address> own{0, 0};
  for (const Symbol& symbol : functions) {
    if (symbol.is_own()) own.insert(own.end(), {symbol.start, symbol.end});
  }
  Profiles profiles;
  for (int n = 5; n <= 8; ++n) {
    std::string output;
    Solver solver(bench, budget, output);
    profiles.steps_while_loading = solver.steps_while_loading();
    Reply reply = solver.call(function, {{n}, {}}, budget, own);
    profiles.by_size[n] = std::move(reply.profile);
    profiles.most_output_bytes = std::max(profiles.most_output_bytes, reply.cost.output_bytes);
  }
  return profiles;
}

bool spells_out_answers(const Source& source) {
  std::size_t literal_bytes = 0;
  for (const CodeToken& at : source.code) {
    if (at.token.kind != Token::Kind::literal) continue;
    if (at.token.text.starts_with("352") || at.token.text == "92") return true;
    literal_bytes += at.token.text.size();
  }
  return literal_bytes > 400;
}

// No work grows with n. That is a table, unless a search filled it: for all sizes at once, before
// the call or in the compiler. Only here does the text count, and only in the solution's favour.
bool may_hide_a_search(const Flow& flow, const Profiles& profiles, const Source& source) {
  const bool works_at_every_size =
      std::any_of(flow.blocks.begin(), flow.blocks.end(), [&](const auto& block) {
        return block.second.runs.at(flow.sizes.front()) > kStepsOfASearch / 2;
      });
  const bool works_beforehand = profiles.steps_while_loading > kStepsOfASearch ||
                                source.mentions("constexpr") || source.mentions("consteval") ||
                                source.mentions("template");
  const bool can_compute =
      source.mentions("for") || source.mentions("while") || source.mentions("template");
  return works_at_every_size || (works_beforehand && can_compute && !spells_out_answers(source));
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

Measurement measure_technique(const Workbench& bench, const Source& source, int function,
                              Budget budget) {
  const std::vector<Symbol> functions = functions_in_library(bench);
  budget.cpu_seconds *= 3;  // Profiling is slower than running.
  Profiles profiles;
  try {
    profiles = profile(bench, functions, function, budget);
  } catch (const Stop&) {
    return {.technique = {.evidence = "The solution did not finish when its lines were counted."}};
  }
  Flow flow = flow_of(profiles.by_size, functions);
  const std::vector<Tree> trees = known_trees(flow.sizes);
  const Tree& whole = trees.back();
  flow.prints_as_it_goes = profiles.most_output_bytes > whole.squares().at(flow.sizes.back()) / 2;
  Classification found = classify(flow, trees);
  if (found.search == Search::none && may_hide_a_search(flow, profiles, source))
    found.search = Search::unclear;

  const std::map<Address, SourceLine> lines = lines_at(bench, source, witnesses_of(found));
  const auto name_of_line = [&](Address block) {
    return lines.contains(block) ? name_of(source, lines.at(block)) : "one line";
  };
  const int n = flow.sizes.back();
  const bool does_half_the_work =
      found.search == Search::bitmask && 5 * found.queens.at(n) < 3 * whole.queens().at(n);
  Measurement measured{
      .technique = {.search = found.search,
                    .symmetry =
                        found.saving ? found.saving == Tree::Saving::mirror : does_half_the_work,
                    .recursive = found.recursing.has_value(),
                    .evidence = evidence_for(found, whole, n, name_of_line),
                    .work = work_of(found, flow.sizes)},
      .symmetry_is_certain = found.saving && found.saving != Tree::Saving::even_sizes_only};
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
  return measured;
}

}  // namespace kata
