#include "bench/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/measure.hpp"
#include "bench/results.hpp"
#include "course/solutions.hpp"
#include "files/errors.hpp"
#include "practice/target.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int kUsualLargestSize = 12;
constexpr int kLargestBenchedSize = 16;  // As far as the published counts of classes go.
constexpr int kSizesTimed = 4;
constexpr int kUsualLimitSeconds = 2;

void add_references(std::vector<Entry>& entries, const Kata& kata, bool with_variants) {
  for (const fs::path& file : references_of(kata)) {
    const std::string stem = file.stem();
    if (stem != "reference" && !with_variants) continue;
    entries.push_back({&kata, file, kata.name + " " + replace_all(stem, "reference_", "")});
  }
}

bool is_one_of_the_approaches(const Kata& kata) {
  return kata.entry->has_the_approaches && kata.requirement && !kata.requirement->iterative;
}

std::vector<Entry> entries_for(const Workspace& workspace, const Arguments& arguments) {
  std::vector<Entry> entries;
  if (arguments.has("KATA")) {
    const Target target = chosen_target(workspace, arguments);
    const Kata& kata = target.kata;
    if (!kata.entry->is_timed)
      throw UsageError(kata.name +
                       " is not timed; bench times the searches for every placing of n queens");
    add_references(entries, kata, true);
    if (target.is_own_solution ? has_own_code(kata) : !target.is_stub()) {
      entries.push_back({&kata, target.file, kata.name + " yours", true});
    }
    return entries;
  }
  const bool all = arguments.has("--all");
  for (const Kata& kata : workspace.katas) {
    if (!kata.entry->is_timed) continue;
    const bool has_code = workspace.belongs_to_user && has_own_code(kata);
    if (all || has_code || is_one_of_the_approaches(kata)) add_references(entries, kata, all);
    if (has_code) entries.push_back({&kata, kata.solution(), kata.name + " yours", true});
  }
  return entries;
}

int run_bench(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const int largest = arguments.number("-n", 4, kLargestBenchedSize).value_or(kUsualLargestSize);
  const int limit = arguments.number("--limit", 1, 600).value_or(kUsualLimitSeconds);
  std::vector<Entry> entries = entries_for(workspace, arguments);
  if (entries.empty()) {
    throw UsageError(
        "there is nothing to time: the references are withheld, so write a solution first");
  }
  const ScratchDir folder;
  fmt::print(stderr, "Checking and building {}...\n", counted(std::ssize(entries), "file"));
  prepare(entries, folder.path());
  // However large the last n, begin low enough for a slow entry to get a time.
  const int smallest = std::max(4, std::min(largest, kUsualLargestSize) - kSizesTimed + 1);
  fmt::print(stderr, "Timing n = {} to {}...\n", smallest, largest);
  for (int n = smallest; n <= largest; ++n) time_all(entries, n, limit);

  const Terminal terminal = Terminal::standard_output();
  show(time_table(entries, terminal) + time_chart(entries, terminal));
  if (arguments.has("--verbose")) show(work_tables(entries, terminal));
  return kPassed;
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .summary = "Time your solutions beside the references, as n grows",
      .parameters = {{"KATA", "This kata only, with every variant of its reference"},
                     {"FILE", "Time this file as yours"},
                     {"-n", "The largest size, up to 16 (default: 12)", "N"},
                     {"--limit", "Stop an entry when a call takes longer (default: 2)", "SECONDS"},
                     {"--verbose", "Add the work that each does: queens placed, squares tested"},
                     {"--all", "Every kata's references, not only the four approaches"}},
      .examples = {"bench", "bench sets", "bench count my_file.cpp -n 15 --limit 10"},
      .run = run_bench};
}

}  // namespace kata
