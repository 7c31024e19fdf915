// All that does not depend on the solution, built once and cached: the precompiled prelude and the
// program that loads a solution. No verdict or learner's code is ever cached. A kit is rebuilt when
// the flags, our sources, the compiler or any header that it read have changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "entry_points/entry_point.hpp"
#include "kit/compiler.hpp"

namespace kata {

inline constexpr int kMegabytesOfAKit = 200;  // At most, while it is built.

enum class Purpose {
  stepping,   // -O0 -g with library assertions, without sanitizers.
  debugging,  // The same with the sanitizers of a check, which abort at the fault.
  timing,     // -O2, nothing else.
};

// As the preprocessor leaves them, with their macros.
struct LibraryText {
  std::string prelude;
  std::string whole;
};

struct Kit {
  Compiler compiler;
  fs::path folder;                 // Holds the headers of src/checker/harness too.
  std::vector<std::string> flags;  // For compiling a solution.
  bool is_hosted = false;  // Its loader is the judge's solver process, and not a plain program.

  fs::path loader() const { return folder / "loader"; }
  // Holds an empty <bits/stdc++.h>, for when the prelude stands in for it.
  fs::path stand_ins() const { return folder / "stand-ins"; }
  fs::path headers_of_other_systems() const { return folder / "other_systems"; }

  // Changes with the compiler, its headers, our flags or our side of the solver process.
  std::string fingerprint() const;

  LibraryText library_text() const;
};

// Both say so on standard error when they have to build. An entry point that takes a solver gets a
// kit with RapidCheck in it, which no other waits for.
Kit kit_for_checks(const Compiler& compiler, const EntryPoint* entry = nullptr);
Kit kit_for(Purpose purpose, const Compiler& compiler, const EntryPoint* entry = nullptr);

}  // namespace kata
