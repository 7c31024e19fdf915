// A program's output, line by line, as a terminal would show it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kata::reading {

inline constexpr long long kNoInteger = -1;  // A fraction, a negative number, or one too long.

struct Line {
  std::string text;
  std::string wording;
  std::vector<long long> numbers;

  bool is_ornament() const { return wording.empty() && numbers.empty(); }
};

using Lines = std::vector<Line>;
using LinesBySize = std::map<int, Lines>;

// Without colours and other escapes. Blank lines are kept.
Lines lines_of(std::string_view output);

// What stays the same when a sentence is printed for another size or solution: its longer words,
// in the singular, sorted, each once.
std::string wording_of(std::string_view text);

// Does the wording hold one of these parts of words?
bool speaks_of(const Line& line, std::string_view stems_between_spaces);

// "No solution", "A solution does not exist".
bool says_there_is_none(const Lines& lines);

// "There is one way".
bool says_there_is_one(const Lines& lines);

// Lines from `first` up to `end`, to show: without the blank ones, and cut if they are many.
std::string piece_of(const Lines& lines, std::size_t first, std::size_t end);

}  // namespace kata::reading
