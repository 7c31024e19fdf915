#include "solve/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "files/errors.hpp"
#include "files/files.hpp"
#include "nqueens/counter.hpp"
#include "nqueens/symmetry.hpp"
#include "system/descriptor.hpp"
#include "system/interrupt.hpp"
#include "terminal/progress.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int kMostThreads = 1024;

// Boards come by the million, so this command alone writes through the C library's buffer.
// False once the reader has gone, which is how `| head` says that it has seen enough.
bool output_is_wanted() {
  throw_if_interrupted();
  if (std::ferror(stdout) == 0) return true;
  if (errno == EPIPE) return false;
  throw_errno("cannot write the output");
}

// Boards on a screen or in a pager show their own progress, and a meter would garble them.
bool output_is_a_file() { return is_a_file(kStandardOutput); }

// '.' sorts before 'Q', so the member of a class that the search meets first is its greatest.
bool is_first_of_class(const nqueens::Board& board) {
  return std::all_of(nqueens::kSymmetries.begin(), nqueens::kSymmetries.end(),
                     [&](const nqueens::Symmetry& symmetry) {
                       return nqueens::transform(board, symmetry) <= board;
                     });
}

// How far through dictionary order a placement is, when the first row has `width` columns to try.
double share_before(const nqueens::Placement& queens, int width) {
  double share = 0;
  for (std::size_t row = queens.size() - 1; row > 0; --row) {
    share = (queens[row] + share) / queens.size();
  }
  return (queens[0] + share) / width;
}

void print_boards(int n, bool distinct, bool first_only) {
  // A board that starts in the right half comes after its mirror image.
  const int width = distinct ? (n + 1) / 2 : n;
  const bool shows_progress = output_is_a_file();
  ProgressMeter meter;
  bool printed_any = false;
  nqueens::for_each_solution(n, [&](const nqueens::Placement& queens) {
    if (queens[0] >= width) return false;
    if (shows_progress) meter.show(share_before(queens, width));
    const nqueens::Board board = nqueens::draw(n, queens);
    if (!distinct || is_first_of_class(board)) {
      std::fputs(((printed_any ? "\n" : "") + join(board, "\n") + "\n").c_str(), stdout);
      printed_any = true;
    }
    return output_is_wanted() && !first_only;
  });
  if (!printed_any) fmt::print(stderr, "There is no solution for N = {}.\n", n);
}

std::int64_t count(int n, bool distinct, int threads) {
  ProgressMeter meter;
  const auto on_progress = [&](double share_done) {
    throw_if_interrupted();
    meter.show(share_done);
  };
  const nqueens::CountOptions options{.threads = threads, .on_progress = on_progress};
  return distinct ? nqueens::count_classes(n, options) : nqueens::count_solutions(n, options);
}

int solve(const Arguments& arguments) {
  const auto n =
      static_cast<int>(arguments.number("N", 0, nqueens::kLargestCountedSize).value_or(0));
  const auto threads = static_cast<int>(arguments.number("--threads", 1, kMostThreads).value_or(0));
  const bool distinct = arguments.has("--distinct");
  if (arguments.has("--count") && arguments.has("--first")) {
    throw UsageError("--first prints a board and --count a number; choose one");
  }
  if (arguments.has("--count")) {
    std::puts(std::to_string(count(n, distinct, threads)).c_str());
  } else {
    print_boards(n, distinct, arguments.has("--first"));
  }
  std::fflush(stdout);
  output_is_wanted();  // Reports a full disk.
  return kPassed;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Print the solutions for a board size, or count them",
      .parameters =
          {
              {"N", fmt::format("The board's size, at most {}", nqueens::kLargestCountedSize), "",
               true},
              {"--count", "Print only how many there are"},
              {"--distinct", "One board for each class under turns and reflections"},
              {"--first", "Stop after the first board"},
              {"--threads", "How many threads count (default: one for each core)", "T"},
          },
      .examples = {"solve 6", "solve 20 --first", "solve 16 --count", "solve 8 --count --distinct"},
      .run = solve,
  };
}

}  // namespace kata
