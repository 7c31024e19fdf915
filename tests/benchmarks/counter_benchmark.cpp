// What each step of docs/counter.md gains. Every row's answer is checked, and `times_plain` is its
// speed by the wall clock, relative to the first row of the same size.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <chrono>
#include <map>

#include "border.hpp"
#include "nqueens/counter.hpp"
#include "nqueens/counts.hpp"

long long totalNQueens(int n);  // The count kata's reference.

namespace {

using nqueens::counter::Mask;
using nqueens::counter::OpenRow;

std::int64_t plain(int n) { return totalNQueens(n); }

std::int64_t count_below(Mask full, Mask columns, Mask falling, Mask rising) {
  if (columns == full) return 1;
  std::int64_t total = 0;
  for (Mask free = full & ~(columns | falling | rising); free != 0; free &= free - 1) {
    const Mask queen = free & -free;
    total += count_below(full, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
  }
  return total;
}

std::int64_t mirror(int n) {
  std::int64_t total = 0;
  for (int column = 0; 2 * column < n; ++column) {
    const Mask queen = Mask{1} << column;
    const int weight = 2 * column + 1 == n ? 1 : 2;
    total += weight * count_below((Mask{1} << n) - 1, queen, queen << 1, queen >> 1);
  }
  return total;
}

std::int64_t fill(const OpenRow* row, const OpenRow* last, Mask columns, Mask falling,
                  Mask rising) {
  Mask free = row->allowed & ~(columns | falling | rising);
  if (row == last) return free != 0 ? 1 : 0;
  const int down = row[1].row - row->row;
  std::int64_t total = 0;
  for (; free != 0; free &= free - 1) {
    const Mask queen = free & -free;
    total +=
        fill(row + 1, last, columns | queen, (falling | queen) << down, (rising | queen) >> down);
  }
  return total;
}

// The counter's jobs, searched by ordinary recursion. For n >= 5, where every job has rows.
std::int64_t borders(int n) {
  std::int64_t total = 0;
  for (const auto& border : nqueens::counter::distinct_borders(n)) {
    const auto job = nqueens::counter::job_for(n, border);
    total += job.weight * fill(&job.rows.front(), &job.rows.back(), 0, 0, 0);
  }
  return total;
}

std::int64_t batches(int n) {
  return nqueens::count_solutions(n, {.threads = 1, .use_vector_code = false});
}
std::int64_t vectors(int n) { return nqueens::count_solutions(n, {.threads = 1}); }
std::int64_t two_threads(int n) { return nqueens::count_solutions(n, {.threads = 2}); }

void measure(benchmark::State& state, std::int64_t (*count)(int), int n) {
  static std::map<int, double> plain_seconds;
  const auto start = std::chrono::steady_clock::now();
  while (state.KeepRunning()) {
    if (count(n) != nqueens::published_solutions(n)) state.SkipWithError("wrong count");
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  const double seconds = elapsed.count() / state.iterations();
  if (count == plain) plain_seconds[n] = seconds;
  if (plain_seconds.contains(n)) state.counters["times_plain"] = plain_seconds[n] / seconds;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = usage.ru_maxrss / 1024.0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::pair<const char*, std::int64_t (*)(int)> steps[] = {
      {"plain", plain},     {"mirror", mirror},   {"borders", borders},
      {"batches", batches}, {"vectors", vectors}, {"two_threads", two_threads}};
  for (const int n : {14, 16}) {
    for (const auto& [name, count] : steps) {
      const std::string title = "N=" + std::to_string(n) + "/" + name;
      benchmark::RegisterBenchmark(title.c_str(), measure, count, n)
          ->Unit(benchmark::kMillisecond)
          ->MeasureProcessCPUTime()
          ->UseRealTime();
    }
  }
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("vector code", nqueens::has_vector_code() ? "AVX2" : "none");
  benchmark::RunSpecifiedBenchmarks();
}
