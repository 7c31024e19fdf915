#include "intake/declarations.hpp"

#include <algorithm>
#include <span>

#include "intake/refusal.hpp"

namespace kata {
namespace {

using Tokens = std::span<const CodeToken>;

struct Enclosure {
  bool holds_declarations = true;  // False in a function's body, an initialiser or a nested class.
  std::vector<std::string> namespaces;
  std::optional<Class> owner;
  bool is_public = true;
  std::optional<int> line;
  // Into the outline, if it is the body of either.
  std::optional<std::size_t> class_index;
  std::optional<std::size_t> definition_index;
};

bool is_word(const CodeToken& at) { return at.token.kind == Token::Kind::word; }

std::optional<int> line_of(const CodeToken& at) {
  return at.file == 0 ? std::optional(at.token.line) : std::nullopt;
}

auto find(Tokens tokens, std::initializer_list<std::string_view> texts) {
  return std::find_if(tokens.begin(), tokens.end(), [&](const CodeToken& at) {
    return std::find(texts.begin(), texts.end(), at.token.text) != texts.end();
  });
}

// `head` is all that stands between the last statement and the brace.
Enclosure scope_opened_by(Tokens head, const Enclosure& outer) {
  Enclosure scope{.namespaces = outer.namespaces};
  if (!outer.holds_declarations || outer.owner) return {.holds_declarations = false};
  if (head.size() >= 2 && head[head.size() - 2].token.text == "extern") return scope;
  if (const auto keyword = find(head, {"namespace"}); keyword != head.end()) {
    if (keyword + 1 == head.end()) scope.namespaces.emplace_back();
    for (const CodeToken& part : Tokens(keyword + 1, head.end())) {
      if (is_word(part)) scope.namespaces.push_back(part.token.text);
    }
    return scope;
  }
  const auto keyword = find(head, {"class", "struct"});
  if (keyword == head.end() || find(head, {"template", "enum", "(", "="}) != head.end()) {
    return {.holds_declarations = false};
  }
  const auto name = find(Tokens(keyword, head.end()), {":", "final"}) - 1;
  const bool is_nested = name != keyword && (name - 1)->token.text == "::";
  if (name == keyword || !is_word(*name) || is_nested) return {.holds_declarations = false};
  scope.owner = Class{outer.namespaces, name->token.text, line_of(*name), name->conditional};
  scope.is_public = keyword->token.text == "struct";
  return scope;
}

// Every declaration holds a copy of its scope's names, so both are bounded.
void require_within_limits(const Enclosure& scope, std::size_t depth) {
  constexpr std::size_t kMostNamespaces = 32;
  constexpr std::size_t kLongestName = 1024;
  std::size_t length = scope.owner ? scope.owner->name.size() : 0;
  for (const std::string& name : scope.namespaces) length += name.size();
  const auto require = [&](std::size_t amount, std::size_t limit, const std::string& what) {
    if (amount <= limit) return;
    throw Refusal("The file is past the limit of " + std::to_string(limit) + ' ' + what + '.',
                  scope.line);
  };
  require(depth, kDeepestNesting, "nested braces");
  require(scope.namespaces.size(), kMostNamespaces, "nested namespaces");
  require(length, kLongestName, "characters in the full name of a class or namespace");
}

// Is the last word of `head` the name in a declaration, rather than in a call or in `A::name`?
bool ends_in_declared_name(Tokens head) {
  if (head.size() < 2 || !is_word(head.back()) || find(head, {"="}) != head.end()) return false;
  const CodeToken& before = head[head.size() - 2];
  return is_word(before) || std::string_view(">&*)").find(before.token.text) != std::string::npos;
}

// No declaration is long; the bound keeps a file of brackets from taking quadratic time.
constexpr std::size_t kLongestHead = 200;

// `rest` follows the opening bracket.
std::vector<std::vector<std::string>> parameters_in(Tokens rest) {
  std::vector<std::vector<std::string>> parameters(1);
  int depth = 0;
  for (const CodeToken& at : rest.first(std::min(rest.size(), kLongestHead))) {
    const std::string& text = at.token.text;
    depth += text == "(" || text == "<" ? 1 : text == ")" || text == ">" ? -1 : 0;
    if (depth < 0) break;
    if (depth == 0 && text == ",") {
      parameters.emplace_back();
    } else {
      parameters.back().push_back(text);
    }
  }
  if (parameters[0].empty() || parameters[0] == std::vector<std::string>{"void"}) return {};
  return parameters;
}

Declaration declaration_of(Tokens head, Tokens rest, const Enclosure& scope) {
  Declaration declared{head.back().token.text, scope.namespaces, scope.owner, scope.is_public,
                       line_of(head.back())};
  for (const CodeToken& at : head.first(head.size() - 1)) declared.result.push_back(at.token.text);
  declared.parameters = parameters_in(rest);
  return declared;
}

// `head` stands before a brace that is at `index`.
std::optional<Definition> definition_opened_by(Tokens head, std::size_t index) {
  const auto bracket = find(head, {"(", "="});
  if (bracket == head.begin() || bracket == head.end() || bracket->token.text == "=" ||
      !is_word(*(bracket - 1))) {
    return std::nullopt;
  }
  const bool is_qualified = bracket - head.begin() >= 2 && (bracket - 2)->token.text == "::";
  return Definition{(bracket - 1)->token.text, {index, index}, is_qualified};
}

}  // namespace

const Definition* Outline::definition_of(std::string_view function) const {
  const auto found = std::ranges::find(definitions, function, &Definition::name);
  return found == definitions.end() ? nullptr : &*found;
}

Outline outline_of(Tokens code) {
  Outline outline;
  std::vector<Enclosure> scopes(1);
  std::size_t statement = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Tokens head = code.subspan(statement, at - statement);
    const std::string& text = code[at].token.text;
    Enclosure& scope = scopes.back();
    if (text == "(" && scope.holds_declarations && ends_in_declared_name(head)) {
      outline.functions.push_back(declaration_of(head, code.subspan(at + 1), scope));
    } else if (text == "public" || text == "private" || text == "protected") {
      if (scope.owner) scope.is_public = text == "public";
    } else if (text == "{") {
      Enclosure inner = scope_opened_by(head, scope);
      inner.line = line_of(code[at]);
      require_within_limits(inner, scopes.size());
      if (inner.owner) {
        inner.class_index = outline.classes.size();
        outline.classes.emplace_back(*inner.owner).tokens = {statement, code.size()};
      } else if (const auto body = definition_opened_by(head, at);
                 body && scope.holds_declarations) {
        inner.definition_index = outline.definitions.size();
        outline.definitions.push_back(*body);
      }
      scopes.push_back(std::move(inner));
    } else if (text == "}" && scopes.size() > 1) {
      if (scope.class_index) outline.classes[*scope.class_index].tokens.end = at + 1;
      if (scope.definition_index) outline.definitions[*scope.definition_index].body.end = at + 1;
      scopes.pop_back();
    }
    if (text == "{" || text == "}" || text == ";" || head.size() > kLongestHead) statement = at + 1;
  }
  if (scopes.size() > 1) outline.unclosed_brace_line = scopes.back().line;
  return outline;
}

bool has_empty_body(const Source& source, std::string_view function) {
  const Tokens code = source.code;
  for (auto at = find(code, {function}); at != code.end();
       at = find({at + 1, code.end()}, {function})) {
    const auto end = find({at, code.end()}, {"{", ";"});
    if (end == code.end() || end + 1 == code.end()) break;
    if (end->token.text == "{") return (end + 1)->token.text == "}";
    at = end;
  }
  return false;
}

}  // namespace kata
