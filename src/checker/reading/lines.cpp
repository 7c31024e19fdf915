#include "reading/lines.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "text/text.hpp"

namespace kata::reading {
namespace {

constexpr const char* kDigits = "0123456789";

std::string without_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\x1b[")) {
      at = std::min(text.find_first_not_of("0123456789;?", at + 2), text.size());
    } else if (text[at] == '\t' || static_cast<unsigned char>(text[at]) >= ' ') {
      plain += text[at];
    }
  }
  return plain;
}

std::vector<long long> numbers_in(std::string_view text) {
  constexpr std::size_t kMostDigits = 15;
  std::vector<long long> numbers;
  const auto end_of_digits = [&](std::size_t from) {
    return std::min(text.find_first_not_of(kDigits, from), text.size());
  };
  for (std::size_t at = text.find_first_of(kDigits); at < text.size();
       at = text.find_first_of(kDigits, at)) {
    const std::size_t end = end_of_digits(at);
    const bool is_fraction = text.substr(end).starts_with('.') && end_of_digits(end + 1) > end + 1;
    const bool is_negative =
        at > 0 && text[at - 1] == '-' && (at == 1 || contains(" \t[(=", text.substr(at - 2, 1)));
    numbers.push_back(is_fraction || is_negative || end - at > kMostDigits
                          ? kNoInteger
                          : std::stoll(std::string(text.substr(at, end - at))));
    at = is_fraction ? end_of_digits(end + 1) : end;
  }
  return numbers;
}

// Outside ASCII, the characters from U+2000 to U+2FFF are punctuation, boxes and chess pieces.
bool is_letter(std::string_view character) {
  const auto first = static_cast<unsigned char>(character[0]);
  return first < 0x80 ? std::isalpha(first) != 0 : first != 0xE2;
}

}  // namespace

std::string wording_of(std::string_view text) {
  std::set<std::string> words;
  std::string word;
  const auto end_word = [&] {
    word = lower_case(word);
    if (word.size() > 2 && !is_one_of(word, "are was were has have the")) {
      if (word.ends_with('s')) word.pop_back();
      words.insert(word);
    }
    word.clear();
  };
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (is_letter(character)) {
      word += character;
    } else if (!word.empty()) {
      end_word();
    }
  }
  end_word();
  return join({words.begin(), words.end()}, " ");
}

Lines lines_of(std::string_view output) {
  Lines lines;
  for (const std::string& raw : split(output, '\n')) {
    const std::string text = without_escapes(raw);
    lines.push_back({text, wording_of(text), numbers_in(text)});
  }
  return lines;
}

bool speaks_of(const Line& line, std::string_view stems_between_spaces) {
  return std::ranges::any_of(split(stems_between_spaces, ' '),
                             [&](const std::string& stem) { return contains(line.wording, stem); });
}

bool says_there_is_none(const Lines& lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    if (!speaks_of(line, "solution possible exist") || speaks_of(line, "enter input")) return false;
    const std::string text = ' ' + lower_case(line.text);
    return contains(text, " no solution") || contains(text, "not ") || contains(text, "n't ") ||
           contains(text, " no possible") || contains(text, "impossible");
  });
}

bool says_there_is_one(const Lines& lines) {
  return !says_there_is_none(lines) && std::ranges::any_of(lines, [](const Line& line) {
    return speaks_of(line, "solution way") &&
           (is_one_of("one", line.wording) || speaks_of(line, "single trivial"));
  });
}

std::string piece_of(const Lines& lines, std::size_t first, std::size_t end) {
  constexpr std::size_t kMostLines = 12;
  constexpr std::size_t kLongestLine = 100;
  std::vector<std::string> shown;
  for (std::size_t at = first; at < std::min(end, lines.size()); ++at) {
    if (trim(lines[at].text).empty()) continue;
    if (shown.size() == kMostLines) return join(shown, "\n") + "\n...";
    shown.push_back(shortened(lines[at].text, kLongestLine));
  }
  return join(shown, "\n");
}

}  // namespace kata::reading
