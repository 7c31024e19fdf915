#include "system/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace kata {

void run_in_parallel(std::size_t count, std::size_t threads,
                     const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) job(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min(threads, count));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
}

void run_side_by_side(const std::function<void()>& beside, const std::function<void()>& here) {
  std::future<void> other = std::async(std::launch::async, beside);
  here();
  other.get();
}

}  // namespace kata
