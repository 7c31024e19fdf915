#include "diagnosis/crash_mistakes.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "text/text.hpp"

namespace kata {
namespace {

struct Overrun {
  std::string container;  // "a vector<bool>".
  std::optional<long long> index;
  std::optional<long long> size;
};

// The assertion's text, then the function that it is in.
std::string container_in(const std::string& assertion) {
  if (contains(assertion, "checked_index") || contains(assertion, "vector<bool"))
    return "a vector<bool>";
  const std::string function = assertion.substr(0, assertion.find(" [with"));
  for (const auto& [clue, name] : {std::pair{"vector<", "a vector"},
                                   {"array<", "an array"},
                                   {"deque<", "a deque"},
                                   {"basic_string", "a string"}}) {
    if (contains(function, clue)) return name;
  }
  return "a container";
}

std::optional<Overrun> overrun_in(const Stop& stop) {
  long long index = 0;
  long long size = 0;
  const char* detail = stop.detail.c_str();
  if (stop.cause == StopCause::library_assertion &&
      (contains(stop.detail, "operator[]") || contains(stop.detail, "checked_index"))) {
    return Overrun{container_in(stop.detail), stop.index, stop.size};
  }
  if (stop.cause == StopCause::undefined_behaviour &&
      std::sscanf(detail, "%*[Ii]ndex %lld out of bounds for type '%*[^[][%lld", &index, &size) >=
          1) {
    return Overrun{"an array", index, size > 0 ? std::optional(size) : std::nullopt};
  }
  if (stop.cause == StopCause::uncaught_exception && stop.detail.starts_with("std::out_of_range")) {
    unsigned long long position = 0;  // A negative index is printed as a huge one.
    if (std::sscanf(detail, "%*[^(](which is %llu)%*[^w]which is %lld", &position, &size) == 2) {
      return Overrun{contains(stop.detail, "string") ? "a string" : "a container",
                     static_cast<long long>(position), size};
    }
  }
  const bool is_overflow =
      contains(stop.detail, "buffer-overflow") || contains(stop.detail, "buffer-underflow");
  if (stop.cause == StopCause::bad_access && is_overflow) return Overrun{"an array"};
  return std::nullopt;
}

Mistake mistake_behind(const Overrun& overrun, const Circumstances& at) {
  const int n = at.n.value_or(-1);
  if (overrun.size == 0) return {"index-out-of-range", "It is empty, so no index is in range."};
  if (overrun.index < 0 && overrun.index) {
    const bool is_diagonal =
        at.indexes_by_diagonal && overrun.size >= 2 * n - 1 && overrun.index > -n;
    return {"negative-index", is_diagonal
                                  ? "A diagonal's number such as row - col is negative for half of "
                                    "the board; add n - 1 to it."
                                  : "An index has gone below 0; check it before it is used."};
  }
  const bool is_row_sized = overrun.size == n;
  if (is_row_sized && at.uses_masks && overrun.index >= n &&
      (overrun.container == "a string" || overrun.index > n)) {
    return mask_not_cut();
  }
  if (is_row_sized && overrun.index == n && at.recursion_depth > n) {
    return {"no-base-case",
            "The recursion goes on past the last row. When all n rows are filled, record the board "
            "and return."};
  }
  if (overrun.size && overrun.size == n - 1 && n >= 9) {
    return {"fixed-size",
            fmt::format("This has a fixed size of {}, too small for n = {}; size it from n.",
                        *overrun.size, n)};
  }
  if (overrun.index && overrun.index == overrun.size) {
    const bool is_diagonal = overrun.size == 2 * n - 1 && at.indexes_by_diagonal;
    return {"index-out-of-range",
            fmt::format("The index is one past the end.{}",
                        is_diagonal ? " If it numbers a diagonal: row - col + n reaches 2n - 1, so "
                                      "use row - col + n - 1."
                                    : "")};
  }
  return {"index-out-of-range",
          std::string("An index is out of range.") +
              (at.indexes_by_diagonal ? " If it numbers a diagonal: there are 2n - 1 of each kind."
                                      : "")};
}

Crash explain_overrun(const Overrun& overrun, const Circumstances& at) {
  std::string what = "indexes " + overrun.container + " out of range";
  if (overrun.index) what += fmt::format(": index {}", *overrun.index);
  if (overrun.size) what += fmt::format(", size {}", *overrun.size);
  return {what, mistake_behind(overrun, at)};
}

Crash explain_exception(const std::string& exception, const Circumstances& at) {
  Crash crash{"throws an exception that nothing catches: " + exception};
  if (!exception.starts_with("std::length_error")) {
    if (!at.n) return crash;
    crash.mistake = {"uncaught-exception",
                     "The function must return its answer for every n; where there is no solution, "
                     "that is an empty list or 0."};
  } else if (at.uses_masks) {
    crash.mistake = mask_not_cut();
  } else {
    crash.mistake = {
        "uncaught-exception",
        "A string or vector was asked for with a negative size, which wraps round to a huge one."};
  }
  return crash;
}

Crash explain_memory_error(const std::string& kind) {
  if (kind == "stack-overflow") {
    return {"overflows the stack",
            Mistake{"stack-overflow",
                    "The recursion never ends (a base case is missing, or the call does not move "
                    "on), or a local array is too large."}};
  }
  if (contains(kind, "use-after")) {
    return {"uses memory after it was freed",
            Mistake{"use-after-free",
                    "A pointer, reference or iterator outlived what it points to. Growing or "
                    "shrinking a vector ends all references into it."}};
  }
  if (kind == "signal") return {"runs an instruction that the processor refuses"};
  if (contains(kind, "free") || contains(kind, "mismatch"))
    return {"frees memory twice, or in the wrong way (" + kind + ")"};
  return {"touches memory that is not its own (" + kind +
          "), through a null or wild pointer or an index far out of range"};
}

Crash explain_undefined_behaviour(const std::string& message, const Circumstances& at) {
  if (contains(message, "without returning a value")) {
    return {"belongs to a function that reaches its end without returning a value",
            Mistake{"missing-return",
                    "A `return` is missing: every path through a function that has a result must "
                    "return one, "
                    "such as `return true;` after the loop of a safety test."}};
  }
  Crash crash{"has undefined behaviour: " + message};
  if (at.uses_masks && contains(message, "-2147483648")) crash.mistake = mask_not_cut();
  return crash;
}

}  // namespace

Crash explain_crash(const Stop& stop, const Circumstances& circumstances) {
  if (const auto overrun = overrun_in(stop)) return explain_overrun(*overrun, circumstances);
  if (stop.cause == StopCause::uncaught_exception)
    return explain_exception(stop.detail, circumstances);
  if (stop.cause == StopCause::bad_access) return explain_memory_error(stop.detail);
  if (stop.cause == StopCause::undefined_behaviour)
    return explain_undefined_behaviour(stop.detail, circumstances);
  if (stop.cause == StopCause::own_assertion) return {"fails its own assertion: " + stop.detail};
  if (stop.cause == StopCause::aborted) return {"calls abort() or std::terminate()"};
  if (stop.cause == StopCause::not_loaded) return {"cannot be loaded: " + stop.detail};
  if (stop.cause == StopCause::garbled) return {"writes to or closes the grader's own descriptor"};
  if (stop.cause == StopCause::library_assertion) {
    return {contains(stop.detail, "empty()")
                ? "takes an element from an empty container"
                : "misuses the standard library: " + stop.detail.substr(0, stop.detail.find('\n'))};
  }
  if (!stop.detail.empty()) return {"is ended by a signal: " + stop.detail};
  return {
      "ends the whole program, so the function never returns",
      Mistake{
          "early-exit",
          "exit() is not a way to answer, even with status 0: return the answer to the caller."}};
}

std::optional<Mistake> explain_timeout(const Circumstances& circumstances) {
  const int n = circumstances.n.value_or(0);
  if (n > 5) return std::nullopt;  // On a larger board, a search may be merely slow.
  // Deeper than the board has rows, a search is choosing among columns that are not there.
  if (circumstances.uses_masks && circumstances.recursion_depth > n + 2) return mask_not_cut();
  const std::string with_masks =
      " With masks, check that the bit just tried is removed from the free squares.";
  return Mistake{"endless-loop", "On so small a board, that means a loop that never ends." +
                                     (circumstances.uses_masks ? with_masks : "")};
}

Mistake mask_not_cut() {
  return {"mask-not-cut",
          "The mask of free squares is not cut to n bits, so columns beyond the board are tried. "
          "`~` sets all the "
          "high bits too; mask the result with (1 << n) - 1."};
}

}  // namespace kata
