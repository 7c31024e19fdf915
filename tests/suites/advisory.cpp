// Checks of what the problem does not ask for, but an interviewer might.
#include <gtest/gtest.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <iostream>

#include "nqueens/answers.hpp"
#include "nqueens/oracle.hpp"
#include "nqueens/suites.hpp"
#include "nqueens/verdicts.hpp"

#ifdef __ELF__
// Null unless the program is linked with LeakSanitizer.
extern "C" __attribute__((weak)) int __lsan_do_recoverable_leak_check();
#endif

namespace nqueens {
namespace {

#ifdef _WIN32
// With no fork(), a crash would end the program, which only a check that counts may do.
Finding probe_in_child(const std::function<Finding()>& probe) {
  if (!advisory_rules().count) throw Undecided("On Windows, this is checked only with --strict.");
  return probe();
}
#else
Finding probe_in_child(const std::function<Finding()>& probe) {
  constexpr int kClear = 40;  // Not 0, which a subject that calls exit() would give.
  constexpr int kUndecided = 41;
  constexpr rlimit kCpuSeconds{5, 6};
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw Undecided("Not checked: no process could be started.");
  if (child == 0) {
    setrlimit(RLIMIT_CPU, &kCpuSeconds);
    alarm(20);
    try {
      const Finding finding = probe();
      if (finding) std::cout << finding->message << '\n' << finding->picture << std::flush;
      _exit(finding ? 1 : kClear);
    } catch (const Undecided& reason) {
      std::cout << reason.what() << '\n' << std::flush;
      _exit(kUndecided);
    } catch (...) {
      _exit(1);
    }
  }
  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == kClear) return std::nullopt;
  if (WIFEXITED(status) && WEXITSTATUS(status) == kUndecided)
    throw Undecided("Not checked, for the reason above.");
  return Fault{.message = "The answer was wrong, or the call did not return."};
}
#endif

bool leak_sanitizer_finds_leaks() {
#ifdef __ELF__
  if (__lsan_do_recoverable_leak_check != nullptr) return __lsan_do_recoverable_leak_check() != 0;
#endif
  throw Undecided("Leaks show only on Linux, in a program that is linked with -fsanitize=address.");
}

void advise(const std::function<Finding()>& probe) {
  try {
    const ::testing::AssertionResult result = is_clear(advisory_rules().isolate(probe));
    if (!result && !advisory_rules().count) GTEST_SKIP() << "Advisory: " << result.message();
    EXPECT_TRUE(result);
  } catch (const Undecided& reason) {
    GTEST_SKIP() << reason.what();
  }
}

void advise_on_leaks(const std::function<void()>& call) {
  advise([=]() -> Finding {
    call();
    if (!advisory_rules().has_leaked()) return std::nullopt;
    return Fault{.message = "Memory is allocated and never freed; a vector would free itself."};
  });
}

void advise_on_size_ten(Task task) {
  advise([=] { return find_any_fault(task, 10, ask(task, 10)); });
}

void advise_on_non_positive_sizes(Task task) {
  advise([=]() -> Finding {
    for (const int n : {0, -1}) {
      if (auto fault = find_wrong_count(n, ask(task, n).count, 0)) return fault;
    }
    return std::nullopt;
  });
}

TEST(SolveAdvisory, NoLeaks) {
  advise_on_leaks([] { ask(Task::solve, 4); });
}
TEST(SolveAdvisory, NonPositiveN) { advise_on_non_positive_sizes(Task::solve); }
TEST(SolveAdvisory, SizeTen) { advise_on_size_ten(Task::solve); }

TEST(CountAdvisory, NoLeaks) {
  advise_on_leaks([] { ask(Task::count, 4); });
}
TEST(CountAdvisory, NonPositiveN) { advise_on_non_positive_sizes(Task::count); }
TEST(CountAdvisory, SizeTen) { advise_on_size_ten(Task::count); }

TEST(DistinctAdvisory, NoLeaks) {
  advise_on_leaks([] { ask(Task::distinct, 4); });
}
TEST(DistinctAdvisory, NonPositiveN) { advise_on_non_positive_sizes(Task::distinct); }
TEST(DistinctAdvisory, SizeTen) { advise_on_size_ten(Task::distinct); }

TEST(OneAdvisory, NoLeaks) {
  advise_on_leaks([] { ask(Task::one, 4); });
}
TEST(OneAdvisory, NonPositiveN) { advise_on_non_positive_sizes(Task::one); }
TEST(OneAdvisory, SizeTen) { advise_on_size_ten(Task::one); }

// Backtracking is lost long before 100, so that size goes first and is given little time.
TEST(OneAdvisory, SizeThousand) {
  advise([]() -> Finding {
    for (const int n : {100, 1000}) {
      if (const Finding fault = find_any_fault(Task::one, n, ask(Task::one, n)))
        return Fault{n, fault->message};  // Too large to draw.
    }
    return std::nullopt;
  });
}

Finding find_wrong_completions(const Board& given) {
  const int n = static_cast<int>(given.size());
  return with_given(find_difference(n, the_subject().complete(given), completions_of(given)),
                    given);
}

TEST(CompleteAdvisory, NoLeaks) {
  advise_on_leaks([] { the_subject().complete(draw(4, {1})); });
}

TEST(CompleteAdvisory, SizeTen) {
  Board given = draw(10, {9});
  given[9][1] = kQueen;
  advise([=] { return find_wrong_completions(given); });
}

TEST(CompleteAdvisory, NonPositiveN) {
  advise([] { return find_wrong_count(0, std::ssize(the_subject().complete({})), 0); });
}

TEST(WarmupAdvisory, NoLeaks) {
  advise_on_leaks([] { the_subject().warmup.value().mirror(draw(4, {1, 3})); });
}

}  // namespace

AdvisoryRules& advisory_rules() {
  static AdvisoryRules rules{.isolate = probe_in_child, .has_leaked = leak_sanitizer_finds_leaks};
  return rules;
}

}  // namespace nqueens
