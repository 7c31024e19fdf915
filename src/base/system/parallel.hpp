// Independent jobs, shared among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace kata {

// Calls `job` with 0, 1, ... `count` - 1 and waits. After an exception, such as a full disk or an
// interrupt, no more are begun, and it is thrown here.
void run_in_parallel(std::size_t count, std::size_t threads,
                     const std::function<void(std::size_t)>& job);

}  // namespace kata
