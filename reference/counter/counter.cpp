#include "nqueens/counter.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <chrono>
#include <future>
#include <stdexcept>
#include <string>
#include <thread>

#include "batched_search.hpp"
#include "border.hpp"
#include "symmetric.hpp"

namespace nqueens {
namespace {

using counter::Mask;

constexpr std::chrono::milliseconds kProgressInterval{100};

// Neighbouring jobs are alike in size. Stepping through them by a prime larger than their number
// takes each once, in a mixed order, so the share of jobs done is a fair guide to the time left.
constexpr std::uint64_t kJobStride = 1'000'003;

// All that the threads share.
struct Work {
  int n = 0;
  std::vector<counter::Border> borders;
  std::atomic<std::uint64_t> started = 0;
  std::atomic<std::uint64_t> finished = 0;
  std::atomic<bool> abandoned = false;
};

std::int64_t take_jobs(Work& work, counter::Sweep sweep) {
  counter::BatchedSearch search(sweep, work.abandoned);
  std::int64_t total = 0;
  for (auto turn = work.started++; turn < work.borders.size(); turn = work.started++) {
    const counter::Border& border = work.borders[turn * kJobStride % work.borders.size()];
    const counter::Job job = counter::job_for(work.n, border);
    total += job.weight * search.count(job.rows);
    ++work.finished;
  }
  return total;
}

void require_within_limit(int n) {
  if (n > kLargestCountedSize) {
    throw std::out_of_range("n must be at most " + std::to_string(kLargestCountedSize));
  }
}

// The bitmask kata's search. Returns false once `visit` has.
bool visit_below(Mask full, Mask columns, Mask falling, Mask rising, Placement& queens,
                 const std::function<bool(const Placement&)>& visit) {
  if (columns == full) return visit(queens);
  for (Mask free = full & ~(columns | falling | rising); free != 0; free &= free - 1) {
    const Mask queen = free & -free;
    queens.push_back(std::countr_zero(queen));
    const bool goes_on = visit_below(full, columns | queen, (falling | queen) << 1,
                                     (rising | queen) >> 1, queens, visit);
    queens.pop_back();
    if (!goes_on) return false;
  }
  return true;
}

}  // namespace

bool has_vector_code() { return counter::vector_sweep() != nullptr; }

std::int64_t count_solutions(int n, const CountOptions& options) {
  require_within_limit(n);
  const counter::Sweep sweep = options.use_vector_code && has_vector_code()
                                   ? counter::vector_sweep()
                                   : counter::portable_sweep;
  const unsigned threads =
      options.threads > 0 ? options.threads : std::max(1U, std::thread::hardware_concurrency());

  Work work{n, counter::distinct_borders(n)};
  std::vector<std::future<std::int64_t>> parts;  // Destroying one waits for its thread.
  try {
    while (parts.size() < threads) {
      parts.push_back(std::async(std::launch::async, take_jobs, std::ref(work), sweep));
    }
    std::int64_t total = 0;
    for (auto& part : parts) {
      while (part.wait_for(kProgressInterval) == std::future_status::timeout) {
        const double share_done = static_cast<double>(work.finished) / work.borders.size();
        if (options.on_progress) options.on_progress(share_done);
      }
      total += part.get();
    }
    return total;
  } catch (...) {
    work.abandoned = true;
    throw;
  }
}

// Burnside's lemma: the number of classes is the mean, over the 8 symmetries, of the number of
// solutions that each leaves unchanged. For n >= 2, a reflection leaves none.
std::int64_t count_classes(int n, const CountOptions& options) {
  const std::int64_t solutions = count_solutions(n, options);
  if (n < 2) return solutions;
  const std::int64_t half = counter::count_unchanged_by(n, counter::Turn::half);
  const std::int64_t quarter = counter::count_unchanged_by(n, counter::Turn::quarter);
  return (solutions + half + 2 * quarter) / 8;
}

void for_each_solution(int n, const std::function<bool(const Placement&)>& visit) {
  require_within_limit(n);
  if (n <= 0) return;
  Placement queens;
  visit_below((Mask{1} << n) - 1, 0, 0, 0, queens, visit);
}

}  // namespace nqueens
