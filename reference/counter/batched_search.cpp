#include "batched_search.hpp"

#include <algorithm>
#include <utility>

namespace nqueens::counter {

std::int64_t BatchedSearch::count(const std::vector<OpenRow>& rows) {
  if (rows.empty()) return 1;
  if (rows[0].allowed == 0) return 0;
  if (batches_.size() < rows.size()) batches_.resize(rows.size());

  Batch& root = batches_[0];
  root.columns[0] = root.falling[0] = root.rising[0] = 0;
  root.untried[0] = rows[0].allowed;
  root.size = 1;

  // Emptying a row leaves part-filled batches below it, so empty each in turn.
  std::int64_t found = 0;
  for (std::size_t depth = 0; depth < rows.size(); ++depth) found += drain(rows, depth, 1);
  return found;
}

std::int64_t BatchedSearch::drain(const std::vector<OpenRow>& rows, std::size_t depth,
                                  std::size_t limit) {
  Batch& batch = batches_[depth];
  // One column is left for the last row, so each board that is alive there is one solution.
  if (depth + 1 == rows.size()) return static_cast<std::int64_t>(std::exchange(batch.size, 0));

  const Descent descent{rows[depth + 1].row - rows[depth].row, rows[depth + 1].allowed};
  std::int64_t found = 0;
  while (batch.size >= limit && !abandoned_.load(std::memory_order_relaxed)) {
    sweep_(batch, batch.size - std::min(batch.size, kSweepSize), descent, batches_[depth + 1]);
    found += drain(rows, depth + 1, kSweepSize);
  }
  return found;
}

}  // namespace nqueens::counter
