#include "submissions/kata_names.hpp"

#include <algorithm>
#include <cctype>

#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/file.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Also parts camelCase, and letters from digits.
std::vector<std::string> words_in_name(const std::string& name) {
  std::string spaced;
  unsigned char previous = ' ';
  for (const unsigned char c : name) {
    const bool new_word = (std::isupper(c) != 0 && std::islower(previous) != 0) ||
                          (std::isdigit(c) != 0) != (std::isdigit(previous) != 0);
    if (new_word) spaced += ' ';
    spaced += static_cast<char>(previous = c);
  }
  return words_of(spaced);
}

bool names(const std::vector<std::string>& words, const Kata& kata) {
  const std::string name = squashed(kata.name);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string next = at + 1 < words.size() ? words[at + 1] : "";
    if (words[at] == name || words[at] + "s" == name || words[at] == name + "s" ||
        words[at] + next == name)
      return true;
  }
  return false;
}

// The file's stem first, then each folder above it.
std::vector<std::vector<std::string>> words_by_part(const std::string& path) {
  std::vector<std::string> parts = split(path, '/');
  parts.back() = stem_of(parts.back());
  std::vector<std::vector<std::string>> words;
  for (auto part = parts.rbegin(); part != parts.rend(); ++part)
    words.push_back(words_in_name(*part));
  return words;
}

}  // namespace

NamedKata kata_named_by(const std::string& path, const std::vector<Kata>& known,
                        const std::vector<const Kata*>& likely) {
  const std::vector<std::string> parts = split(path, '/');
  for (const Kata& kata : known) {
    if (std::count(parts.begin(), parts.end() - 1, kata.folder.filename()) > 0)
      return {&kata, true};
  }
  for (const std::vector<std::string>& words : words_by_part(path)) {
    // Each kata builds on the earlier ones, so "bitmask_mirror" is the later.
    for (auto kata = likely.rbegin(); kata != likely.rend(); ++kata) {
      if (names(words, **kata)) return {*kata};
    }
  }
  return {};
}

std::optional<int> kata_number_in(const std::string& path) {
  for (const std::vector<std::string>& words : words_by_part(path)) {
    const Match number = match(R"((?:.* )?kata (\d\d?)(?: .*)?|(0\d))", join(words, " "));
    if (number) return std::stoi(number[1] + number[2]);
  }
  return std::nullopt;
}

const Kata* kata_in_first_line(std::string_view source, const std::vector<Kata>& known) {
  // A student's own name and date may have gone above it.
  constexpr std::size_t kOpeningBytes = 1000;
  for (const std::string& line : split(source.substr(0, kOpeningBytes), '\n')) {
    const Match command = match(R"(\s*//.*kata check ([\w-]+)`.*\s*)", line);
    if (!command) continue;
    for (const Kata& kata : known) {
      if (kata.name == command[1]) return &kata;
    }
  }
  return nullptr;
}

}  // namespace kata
