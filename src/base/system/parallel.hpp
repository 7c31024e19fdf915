// Independent jobs, shared among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace kata {

// Calls `job` with 0, 1, ... `count` - 1 and waits. After an exception, such as a full disk or an
// interrupt, no more are begun, and it is thrown here.
void run_in_parallel(std::size_t count, std::size_t threads,
                     const std::function<void(std::size_t)>& job);

// Runs `here` on this thread and `beside` on another, and waits for both. If both throw, the
// exception is that of `here`.
void run_side_by_side(const std::function<void()>& beside, const std::function<void()>& here);

}  // namespace kata
