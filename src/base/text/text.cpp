#include "text/text.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "text/utf8.hpp"

namespace kata {
namespace {

std::string in_hex(std::uint64_t value, int digits) {
  std::string text(digits, '0');
  for (int i = digits - 1; i >= 0; --i, value /= 16) text[i] = "0123456789abcdef"[value % 16];
  return text;
}

bool is_control(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character[0]);
  // These turn the text after them around: U+202A to U+202E, and U+2066 to U+2069.
  if (character >= "\xE2\x80\xAA" && character <= "\xE2\x80\xAE") return true;
  if (character >= "\xE2\x81\xA6" && character <= "\xE2\x81\xA9") return true;
  if (lead == 0xC2) return static_cast<unsigned char>(character[1]) < 0xA0;
  return (lead < 0x20 && lead != '\n' && lead != '\t') || lead == 0x7F;
}

}  // namespace

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts)
    text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_one_of(std::string_view word, std::string_view words_between_spaces) {
  for (std::string_view rest = words_between_spaces; !rest.empty();) {
    const std::string_view next = rest.substr(0, rest.find(' '));
    if (next == word) return true;
    rest.remove_prefix(std::min(next.size() + 1, rest.size()));
  }
  return false;
}

std::string_view take_character(std::string_view& text) {
  const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
  text.remove_prefix(character.size());
  return character;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string lower_case(std::string text) {
  for (char& letter : text) letter = std::tolower(static_cast<unsigned char>(letter));
  return text;
}

std::string with_replacements(std::string_view text, const std::vector<Replacement>& replacements) {
  std::string result;
  std::size_t done = 0;
  for (const Replacement& replacement : replacements) {
    result.append(text.substr(done, replacement.offset - done)).append(replacement.text);
    done = replacement.offset + replacement.length;
  }
  return result.append(text.substr(done));
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const int first_digit = number < 0 ? 1 : 0;
  for (auto at = std::ssize(digits) - 3; at > first_digit; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return with_commas(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

double in_hundredths(double score) { return std::round(100 * score) / 100; }

std::string score_text(double score) {
  std::string text = std::to_string(in_hundredths(score) + 0.0);  // Adding 0 makes 0 of -0.
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    if (length == 0 || is_control(bytes.substr(0, length))) {
      text += "\\x" + in_hex(static_cast<unsigned char>(bytes[0]), 2);
      bytes.remove_prefix(1);
    } else {
      text += bytes.substr(0, length);
      bytes.remove_prefix(length);
    }
  }
  return text;
}

std::string shortened(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && (text[limit] & 0xC0) == 0x80) --limit;
  return std::string(text.substr(0, limit)) + "...";
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  for (const std::string& line : split(text, '\n')) {
    if (!line.empty()) result += margin;
    result += line + '\n';
  }
  return result;
}

std::string wrapped(std::string_view text, std::size_t width) {
  std::string result(text);
  std::size_t line_start = 0;
  std::size_t last_space = 0;
  for (std::size_t at = 0; at < result.size(); ++at) {
    if (result[at] == '\n') line_start = at + 1;
    if (result[at] == ' ') last_space = at;
    if (at >= line_start + width && last_space > line_start) {
      result[last_space] = '\n';
      line_start = last_space + 1;
    }
  }
  return result;
}

std::string shell_word(std::string_view text) {
  const bool plain = !text.empty() && std::all_of(text.begin(), text.end(), [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("_-./=+:,@", std::string(1, static_cast<char>(c)));
  });
  return plain ? std::string(text) : "'" + replace_all(std::string(text), "'", "'\\''") + "'";
}

std::string fingerprint(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return in_hex(hash, 16);
}

}  // namespace kata
