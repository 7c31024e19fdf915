// Which kata a path says that it is for.
#pragma once

#include <string>
#include <vector>

#include "catalog/kata.hpp"

namespace kata {

struct NamedKata {
  const Kata* kata = nullptr;
  bool in_its_folder = false;  // Such as 03-bitmask/, which leaves no doubt.
};

// A kata's own folder decides; then the file's name, then the folders above it. A part names a kata
// by its name as a word ("nQueensBitmask.cpp") or its number ("kata3.cpp", "03.cpp").
NamedKata kata_named_by(const std::string& path, const std::vector<Kata>& known);

// The function by which a solution of the kata is recognised.
std::string telltale_function(const Kata& kata);

}  // namespace kata
