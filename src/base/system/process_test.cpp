#include "system/process.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "system/foreground.hpp"
#include "system/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

TEST(Text, QuotesAWordSoThatTheShellGivesItBack) {
  const std::string word = "it's $HOME; `x`";
  EXPECT_EQ(run_to_end({{"sh", "-c", "printf %s " + shell_word(word)}}, Seconds(60)).out, word);
}

TEST(Process, KeepsStreamsAndStatusApart) {
  const Finished finished =
      run_to_end({.arguments = {"sh", "-c", "echo $A; echo b >&2; exit 4"}, .environment = {"A=a"}},
                 Seconds(60));
  EXPECT_EQ(finished.out, "a\n");
  EXPECT_EQ(finished.err, "b\n");
  EXPECT_EQ(finished.exit.status, 4);
}

TEST(Process, StopsAtTheWallLimit) {
  EXPECT_TRUE(run_to_end({{"sleep", "600"}}, Seconds(0.05)).timed_out);
}

TEST(Process, SaysWhenAProgramIsMissing) {
  EXPECT_THROW(run_to_end({{"no-such-program"}}, Seconds(1)), std::runtime_error);
}

TEST(Foreground, KeepsOurProcessGroupAndTellsSuccess) {
  EXPECT_TRUE(run_in_foreground(
      {"sh", "-c", "test $(cut -d' ' -f5 /proc/$$/stat) = " + std::to_string(getpgrp())}));
  EXPECT_FALSE(run_in_foreground({"false"}));
}

TEST(Parallel, RunsEachJobOnce) {
  std::vector<int> runs(100);
  run_in_parallel(runs.size(), 3, [&](std::size_t index) { ++runs[index]; });
  EXPECT_EQ(runs, std::vector(100, 1));
}

TEST(Parallel, PassesOnAnException) {
  EXPECT_THROW(run_in_parallel(5, 2, [](std::size_t) { throw std::range_error("full"); }),
               std::range_error);
}

TEST(Parallel, WaitsForBothSidesThoughOneThrows) {
  bool has_run = false;
  const auto run = [&] { has_run = true; };
  const auto fail = [] { throw std::range_error("full"); };
  EXPECT_THROW(run_side_by_side(run, fail), std::range_error);
  EXPECT_TRUE(std::exchange(has_run, false));
  EXPECT_THROW(run_side_by_side(fail, run), std::range_error);
  EXPECT_TRUE(has_run);
}

}  // namespace
}  // namespace kata
