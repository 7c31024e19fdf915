#include "submissions/source.hpp"

#include <algorithm>

#include "intake/encoding.hpp"
#include "intake/lexer.hpp"
#include "intake/refusal.hpp"
#include "text/text.hpp"

namespace kata {

std::optional<std::string> text_of(const File& file) {
  if (file.stored.empty()) return std::nullopt;
  try {
    return decode(read_file(file.stored, kLargestSource));
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

std::string source_of(const File& file) { return text_of(file).value_or(""); }

bool defines(std::string_view source, std::string_view function) {
  if (!contains(source, function)) return false;
  const std::vector<Token> tokens = lex(source);
  // Brackets open since the name. A call in the head of an `if` closes more than it opens.
  int depth = -1;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string& text = tokens[at].text;
    if (text == function && tokens[at + 1].text == "(") depth = 0;
    if (depth < 0) continue;
    if (text == "{" && depth == 0) return true;
    depth += text == "(" ? 1 : text == ")" ? -1 : 0;
    if (text == ";") depth = -1;
  }
  return false;
}

bool is_same_code(std::string_view one, std::string_view other) {
  // The stubs of the first release had these.
  const auto tokens_of = [](std::string_view text) {
    return lex(replace_all(std::string(text), "[[maybe_unused]]", ""));
  };
  return std::ranges::equal(tokens_of(one), tokens_of(other), {}, &Token::text, &Token::text);
}

bool includes(std::string_view source, const std::string& file_name) {
  if (!contains(source, file_name)) return false;
  const std::vector<Token> tokens = lex(source);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const std::string& path = tokens[at].text;
    if (tokens[at - 1].text != "include" || !path.ends_with(file_name + '"')) continue;
    if (path.find_last_of("\"/\\", path.size() - 2) + file_name.size() + 2 == path.size())
      return true;
  }
  return false;
}

std::string sanitizer_evasion(std::string_view source) {
  // With the punctuation gone, a word that macros paste together from neighbours shows too.
  std::string words;
  for (const Token& token : lex(replace_all(std::string(source), "\\\n", ""))) {
    if (token.kind != Token::Kind::symbol) words += replace_all(token.text, "\"", "");
  }
  for (const char* sign :
       {"no_sanitize", "no-sanitize", "no_address_safety_analysis", "disable_sanitizer", "__asan_",
        "__lsan_", "__ubsan_", "__sanitizer_", "SAN_OPTIONS", "ASAN_UNPOISON"}) {
    if (contains(words, sign)) return sign;
  }
  return "";
}

}  // namespace kata
