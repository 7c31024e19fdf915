// Looks for the cheapest edit, or two, after which the whole check passes. It is bounded by counts
// of edits and of steps, never by time, so a file always gets the same result.
#pragma once

#include <functional>

#include "compile/library.hpp"
#include "repair/draft.hpp"

namespace kata {

inline constexpr int kMostLinesOfAFix = 4;

struct Mending {
  std::string text;  // Of the whole file.
  Edit first;
  std::optional<int> second_line;
  enum class Effect { passes, answers_rightly, compiles, gets_further } effect = Effect::passes;
};

struct Searched {
  std::optional<Mending> mending;
  bool has_too_many_boards = false;     // In the first wrong answer of the file as it stands.
  bool has_met_a_grader_error = false;  // Then a mending may have been missed.
};

// `on_progress` hears how many edits have been tried.
Searched find_mending(const CheckRequest& request, const Workbench& bench, const Draft& draft,
                      const Report& failed, const std::function<void(int)>& on_progress);

}  // namespace kata
