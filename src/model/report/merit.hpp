// How near a file is to right, as facts that hold under any rubric. A rubric of format 2 makes its
// mark from these, and from nothing else.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "katas/technique.hpp"

namespace kata {

struct SizeMerit {
  int n = 0;
  double share = 0;            // Of its calls that are right, each in a fresh process.
  bool only_at_first = false;  // After other calls, it is wrong.
};

struct TechniqueMerit {
  Search search = Search::unclear;
  bool is_accepted = false;     // By the kata, were the answers right.
  bool walks_the_tree = false;  // It places just the queens that a right search does.
};

// Instead of sizes, for a problem that is tried on fixed inputs.
struct TrialsMerit {
  int right = 0;
  int count = 0;
  double share = 0;  // 0 for what one constant answer gets right, and 1 for all.
  bool only_at_first = false;
};

// A check that the sizes do not cover: an advisory one that counts, or any of a kata without sizes.
struct RuleMerit {
  std::string id;
  bool holds = false;
};

struct Merit {
  bool is_an_attempt = false;  // Rather than a table, a constant or an idle loop.
  std::vector<SizeMerit> sizes;
  std::optional<TechniqueMerit> technique;  // If the kata asks for one.
  std::vector<RuleMerit> rules;
  std::optional<TrialsMerit> trials;
};

// What the repair search has proved: after this many edits, the file has that merit.
struct ProvedSlips {
  int count = 1;
  std::optional<Merit> mended;  // None if it then passes.
  std::string diff;
};

}  // namespace kata
