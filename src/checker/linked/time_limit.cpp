#include "linked/time_limit.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace kata {
namespace {

constexpr int kTicksPerSecond = 10;

// std::clock is processor time, except on Windows, where it runs on at a breakpoint. But a debugger
// stops this thread too, and so its count of ticks.
void watch(int seconds, std::future<void> ended) {
  const std::clock_t deadline = std::clock() + seconds * CLOCKS_PER_SEC;
  for (int ticks = 0; ticks < seconds * kTicksPerSecond || std::clock() < deadline; ++ticks) {
    if (ended.wait_for(std::chrono::milliseconds(1000 / kTicksPerSecond)) ==
        std::future_status::ready)
      return;
  }
  std::fputs("\nThe solution ran out of time.\n", stderr);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

TimeLimit::TimeLimit(int seconds) : watchdog_(watch, seconds, ended_.get_future()) {}

TimeLimit::~TimeLimit() {
  ended_.set_value();
  watchdog_.join();
}

}  // namespace kata
