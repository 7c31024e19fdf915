#include "intake/prose.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <span>

#include "intake/lexer.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using TokenLine = std::span<const Token>;

std::vector<TokenLine> token_lines_of(const std::vector<Token>& tokens) {
  std::vector<TokenLine> lines;
  for (auto start = tokens.begin(); start != tokens.end();) {
    const auto end = std::find_if(start + 1, tokens.end(), std::mem_fn(&Token::starts_line));
    lines.emplace_back(start, end);
    start = end;
  }
  return lines;
}

bool may_be_code(TokenLine line) {
  const std::string& first = line[0].text;
  if (first == "#") {  // Not a heading of Markdown's, nor "#51".
    return line.size() == 1 ||
           (line[1].kind == Token::Kind::word && std::islower(line[1].text[0]) != 0);
  }
  if (is_one_of(line.back().text, "; { }")) return true;
  if (first == "[") return line.size() > 2 && line[2].kind == Token::Kind::word;
  const bool opens_a_declaration = is_one_of(
      first,
      "auto bool char class const constexpr double enum extern float include inline int long main "
      "namespace private public short signed size_t static std string struct template typedef "
      "unsigned using vector void");
  return opens_a_declaration && (line.size() <= 3 || std::ranges::any_of(line, [](const Token& t) {
                                   return is_one_of(t.text, "( < = ; { :");
                                 }));
}

void leave_out(std::span<const TokenLine> lines, std::string& text,
               std::vector<std::string>& notes) {
  if (lines.empty()) return;
  for (const TokenLine line : lines) {
    for (const Token& token : line) blank(text, token);
  }
  const int first = lines.front().front().line;
  const int last = lines.back().back().line;
  const std::string which =
      first == last ? "TokenLine " + std::to_string(first) + " is"
                    : "Lines " + std::to_string(first) + " to " + std::to_string(last) + " are";
  notes.push_back(which + " not code, and left out; a compiler would need // before such text.");
}

}  // namespace

std::string without_prose(std::string text, std::vector<std::string>& notes) {
  const std::vector<Token> tokens = lex(text);
  const std::vector<TokenLine> lines = token_lines_of(tokens);
  const auto first = std::find_if(lines.begin(), lines.end(), may_be_code);
  if (first == lines.end()) return text;
  leave_out({lines.begin(), first}, text, notes);

  const auto end = std::find_if(lines.rbegin(), lines.rend(), may_be_code).base();
  const auto count = [&](const char* symbol) {
    return std::ranges::count(tokens, symbol, &Token::text);
  };
  const auto has_statement = [](TokenLine line) {
    return std::ranges::any_of(line, [](const Token& t) { return is_one_of(t.text, "; { }"); });
  };
  if (count("{") == count("}") && is_one_of((end - 1)->back().text, "; }") &&
      std::none_of(end, lines.end(), has_statement)) {
    leave_out({end, lines.end()}, text, notes);
  }
  return text;
}

}  // namespace kata
