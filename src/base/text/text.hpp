// Small string helpers.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

// A final separator ends the last part and does not start another, so '\n' splits lines.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string_view trim(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool is_one_of(std::string_view word, std::string_view words_between_spaces);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string lower_case(std::string text);  // Of ASCII letters.

// Removes the first UTF-8 character, or the first byte of a broken sequence, and gives it.
std::string_view take_character(std::string_view& text);

struct Replacement {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text;
};

// They must be in order, and not overlap.
std::string with_replacements(std::string_view text, const std::vector<Replacement>& replacements);

std::string with_commas(std::int64_t number);                    // "15,720"
std::string counted(std::int64_t count, std::string_view noun);  // "1 board", "2 boards"

// Scores are kept to two decimals, and written without trailing zeros.
double in_hundredths(double score);
std::string score_text(double score);

// Somebody else's bytes as valid UTF-8 that cannot steer a terminal: control characters other
// than newline and tab, overrides of direction, and broken sequences, become escapes such as \x1b.
std::string printable(std::string_view bytes);

// At most `limit` bytes, cut between characters, with "..." where something was dropped.
std::string shortened(std::string_view text, std::size_t limit);

// Puts `margin` before every line that is not empty, and a newline after every line.
std::string indented(std::string_view text, std::string_view margin);

// Breaks lines longer than `width` at spaces.
std::string wrapped(std::string_view text, std::size_t width);

// One word of a shell command, quoted only if it must be.
std::string shell_word(std::string_view text);

// 16 hex digits that change when the bytes do (64-bit FNV-1a). Stable, but not cryptographic.
std::string fingerprint(std::string_view bytes);

}  // namespace kata
