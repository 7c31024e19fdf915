// Which kata a path, or the top of a file, says that it is for.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "katas/kata.hpp"

namespace kata {

struct NamedKata {
  const Kata* kata = nullptr;
  bool in_its_folder = false;  // Such as 03-bitmask/, which leaves no doubt.
};

// A kata's own folder decides; then the file's name, then the folders above it. A part names a kata
// by its name as a word ("nQueensBitmask.cpp"), if that is one of the `likely`.
NamedKata kata_named_by(const std::string& path, const std::vector<Kata>& known,
                        const std::vector<const Kata*>& likely);

// The 3 of "kata3.cpp" or "03.cpp": the kata's own number, or its place in the assignment.
std::optional<int> kata_number_in(const std::string& path);

// A stub opens with a comment that says `kata check NAME`, and most students leave it there.
const Kata* kata_in_first_line(std::string_view source, const std::vector<Kata>& known);

}  // namespace kata
