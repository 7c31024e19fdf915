#include "submissions/kata_names.hpp"

#include <algorithm>
#include <cctype>

#include "sheets/names.hpp"
#include "sheets/pattern.hpp"
#include "submissions/file.hpp"
#include "support/text.hpp"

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
    if (words[at] == "kata" && match("0?" + std::to_string(kata.number), next)) return true;
  }
  return words.size() == 1 && words[0] == "0" + std::to_string(kata.number);
}

}  // namespace

NamedKata kata_named_by(const std::string& path, const std::vector<Kata>& known) {
  std::vector<std::string> parts = split(path, '/');
  for (const Kata& kata : known) {
    if (std::count(parts.begin(), parts.end() - 1, kata.folder.filename()) > 0)
      return {&kata, true};
  }
  parts.back() = stem_of(parts.back());
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    const std::vector<std::string> words = words_in_name(*part);
    // Each kata builds on the earlier ones, so "bitmask_mirror" is the later.
    for (auto kata = known.rbegin(); kata != known.rend(); ++kata) {
      if (names(words, *kata)) return {&*kata};
    }
  }
  return {};
}

std::string telltale_function(const Kata& kata) {
  return kata.entry == "warmup" ? "fallingDiagonal" : kata.entry;
}

}  // namespace kata
