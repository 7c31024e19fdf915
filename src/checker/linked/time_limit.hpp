// Ends the program if a call takes too long. Without it, ctest would collect an endless loop's
// output until its own time-out.
#pragma once

#include <future>
#include <thread>

namespace kata {

// While it lives. Time spent at a breakpoint, or waiting for a busy processor, does not count.
class TimeLimit {
 public:
  explicit TimeLimit(int seconds);
  ~TimeLimit();

 private:
  std::promise<void> ended_;
  std::thread watchdog_;
};

}  // namespace kata
