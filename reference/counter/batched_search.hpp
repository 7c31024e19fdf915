// Backtracking in which each row holds a batch of boards instead of one. A row is swept as soon as
// it has a full sweep's worth, so the search is still depth first and its memory stays in cache.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "sweep.hpp"

namespace nqueens::counter {

// One for each thread; it reuses its batches from job to job.
class BatchedSearch {
 public:
  // Once `abandoned` is set, a count returns promptly, and its result means nothing.
  BatchedSearch(Sweep sweep, const std::atomic<bool>& abandoned)
      : sweep_(sweep), abandoned_(abandoned) {}

  // The ways to put a queen on an allowed square of each row, with none attacking another.
  std::int64_t count(const std::vector<OpenRow>& rows);

 private:
  // Sweeps the batch at `depth` until it holds fewer than `limit` boards; returns what that found.
  std::int64_t drain(const std::vector<OpenRow>& rows, std::size_t depth, std::size_t limit);

  Sweep sweep_;
  const std::atomic<bool>& abandoned_;
  std::vector<Batch> batches_;  // One for each open row.
};

}  // namespace nqueens::counter
