// One token that is missing, extra or misspelt, at or just before the compiler's first error.
#include <algorithm>
#include <set>

#include "edits/editor.hpp"

namespace kata::edits {
namespace {

// Of insertions, deletions, replacements and swaps of neighbours; a wrong case costs nothing.
int distance_between(const std::string& first, const std::string& second) {
  const std::string one = lower_case(first);
  const std::string other = lower_case(second);
  std::vector table(one.size() + 1, std::vector<int>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      int& best = table[i][j] = static_cast<int>(i + j);
      if (i == 0 || j == 0) continue;
      best = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                       table[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        best = std::min(best, table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

class TokenEditor {
 public:
  TokenEditor(Editor& editor, int line, std::string_view message)
      : editor_(editor), syntax_(editor.syntax), message_(message) {
    const auto is_before = [&](const Token& token) { return token.line < line; };
    const auto is_up_to = [&](const Token& token) { return token.line <= line; };
    line_ = {static_cast<std::size_t>(std::ranges::count_if(syntax_.tokens, is_before)),
             static_cast<std::size_t>(std::ranges::count_if(syntax_.tokens, is_up_to))};
  }

  void edit() {
    if (syntax_.tokens.empty() || syntax_.tokens.size() > syntax::kMostTokens) return;
    if (balance_line() || balance_braces()) return;
    if (line_.begin > 0) add_semicolon(4, line_.begin - 1);
    for (const Expression& call : syntax_.expressions) {
      if (line_.contains(call.sign)) edit_arguments(call);
    }
    for (std::size_t token = line_.begin; token < line_.end; ++token) {
      edit_punctuation(token);
      if (syntax_.tokens[token].kind == Token::Kind::word && is_named_in_message(word(token)))
        edit_name(token);
    }
  }

 private:
  std::string word(std::size_t token) const { return std::string(syntax_.word(token)); }
  bool says(std::string_view words) const { return contains(message_, words); }
  bool is_named_in_message(const std::string& name) const { return says('\'' + name + '\''); }

  void change(int cost, std::size_t token, const std::string& text, const std::string& about) {
    editor_.propose(cost, token, {editor_.replacing({token, token + 1}, text)}, about);
  }

  void add_semicolon(int cost, std::size_t token) {
    const bool ends_a_class = word(token) == "}" && (says("after class") || says("after struct"));
    if (ends_a_class || (!is_one_of(word(token), "; { } : , (") && says("expected")))
      change(cost, token, word(token) + ';', "A semicolon is missing.");
  }

  int surplus(std::string_view opening, std::string_view closing, TokenRange range) const {
    int open = 0;
    for (std::size_t token = range.begin; token < range.end; ++token)
      open += word(token) == opening ? 1 : word(token) == closing ? -1 : 0;
    return open;
  }

  // Is a round or square bracket unmatched?
  bool balance_line() {
    for (const auto& [opening, closing] : {std::pair{"(", ")"}, std::pair{"[", "]"}}) {
      const int open = surplus(opening, closing, {0, syntax_.tokens.size()});
      if (open == 0) continue;
      std::size_t start = line_.begin;
      while (start > 0 && syntax_.line_of(start - 1) == syntax_.line_of(line_.begin - 1) &&
             surplus(opening, closing, line_) == 0)
        --start;
      const std::string about = fmt::format("A `{}` has no `{}`.", open > 0 ? opening : closing,
                                            open > 0 ? closing : opening);
      for (std::size_t token = line_.end; token-- > start;) {
        const bool ends_a_value = syntax_.tokens[token].kind != Token::Kind::symbol ||
                                  is_one_of(word(token), ") ] ++ --");
        if (open < 0 && word(token) == closing) change(6, token, "", about);
        if (open < 0 && is_one_of(word(token), "( if while = ~ ! ,"))
          change(9, token, word(token) + opening, about);
        if (open > 0 && ends_a_value && surplus(opening, closing, {start, token + 1}) > 0 &&
            !is_one_of(word(token + 1), "( [ . ++ --"))
          change(is_one_of(word(token), ") ]") ? 6 : 8, token, word(token) + closing, about);
      }
      return true;
    }
    return false;
  }

  // The indentation shows where a brace was meant to be.
  bool balance_braces() {
    const int open = surplus("{", "}", {0, syntax_.tokens.size()});
    if (open == 0) return false;
    std::vector<std::size_t> openings;
    for (std::size_t token = 0; token < syntax_.tokens.size(); ++token) {
      const std::string margin = editor_.margin_of(token);
      const bool is_first =
          syntax_.tokens[token].starts_line && !is_one_of(word(token), "public private protected");
      if (is_first && !openings.empty()) {
        const std::string outer = editor_.margin_of(openings.back());
        const bool is_outside =
            word(token) == "}" ? margin.size() < outer.size() : margin.size() <= outer.size();
        if (open > 0 && is_outside) {
          editor_.propose(
              5, openings.back(),
              {editor_.replacing({token - 1, token}, word(token - 1) + '\n' + outer + '}')},
              "This `{` is never closed.");
          openings.pop_back();
        }
        if (open < 0 && word(token) == "}" && margin.size() > outer.size())
          add_opening_brace(token);
      }
      if (word(token) == "{") openings.push_back(token);
      if (word(token) != "}") continue;
      if (openings.empty()) change(8, token, "", "This `}` closes nothing.");
      if (!openings.empty()) openings.pop_back();
    }
    const std::size_t last = syntax_.tokens.size() - 1;
    for (const char* end : {"\n}", "\n};"}) {
      if (open > 0)
        editor_.propose(7, openings.empty() ? last : openings.back(),
                        {editor_.replacing({last, last + 1}, word(last) + end)},
                        "This `{` is never closed.");
    }
    return true;
  }

  void add_opening_brace(std::size_t closing) {
    change(6, closing, "", "This `}` closes nothing.");
    std::size_t token = closing - 1;
    while (token > 0 && editor_.margin_of(token).size() > editor_.margin_of(closing).size())
      --token;
    change(5, token, word(token) + " {", "A `{` is missing at the end of this line.");
  }

  void edit_punctuation(std::size_t token) {
    const std::string text = word(token);
    const auto swap = [&](int cost, const std::string& other) {
      change(cost, token, other, fmt::format("`{}` is the wrong sign here.", text));
    };
    const bool is_last = token + 1 == line_.end;
    if (is_last || is_one_of(word(token + 1), "}") || is_named_in_message(word(token + 1)))
      add_semicolon(is_last ? 5 : 7, token);
    if (text.size() == 3 && is_one_of(text.substr(0, 1), "' \"") &&
        (says("char") || says("pointer"))) {
      const char quote = text[0] == '"' ? '\'' : '"';
      editor_.replace_token(4, token, std::string{quote, text[1], quote},
                            text + (quote == '\'' ? " is a string, where a character is needed."
                                                  : " is a character, where a string is needed."));
    }
    if (says("expected") && is_one_of(text, ", :")) swap(9, ";");
    if (says("expected") && text == ";")
      swap(11, is_one_of(word(token - 1), "public private") ? ":" : ",");
    if (says("expected") && text == ";" && word(token - 1) == ")")
      change(12, token, "", "This semicolon is one too many.");
    if ((says("->") || says("pointer")) && is_one_of(text, ". ->"))
      swap(5, text == "." ? "->" : ".");
    if ((says("lvalue") || says("assignable")) && text == "=") swap(4, "==");
    if (text == "=" && is_one_of(word(token + 1), "< > !") && says("expected"))
      editor_.propose(5, token, {editor_.replacing({token, token + 2}, word(token + 1) + '=')},
                      "The two signs of this comparison are the wrong way round.");
    if (word(token - 1) == "." && word(token + 1) != "(" &&
        (says("member function") || says("overloaded")))
      change(5, token, text + "()", fmt::format("`{}` is a function, and is not called.", text));
    if (says("const") || says("read-only")) drop_const_of(token);
  }

  void edit_arguments(const Expression& call) {
    const Routine* called = editor_.routine_named(callee_of(syntax_, call));
    if (called == nullptr) return;
    std::vector<std::string> given;
    for (std::size_t at = 1; at < call.operands.size(); ++at)
      given.push_back(editor_.text(*call.operands[at]));
    const auto pass = [&](int cost, const std::vector<std::string>& arguments,
                          const std::string& fault) {
      editor_.replace(cost, {call.sign, call.tokens.end}, '(' + join(arguments, ", ") + ')',
                      fmt::format("This call of `{}` {}.", called->name, fault));
    };
    const std::vector<const Variable*>& wanted = called->parameters;
    for (std::size_t at = 0; at < std::max(given.size(), wanted.size()); ++at) {
      std::vector<std::string> arguments = given;
      const auto place =
          arguments.begin() + static_cast<std::ptrdiff_t>(std::min(at, given.size()));
      if (given.size() + 1 == wanted.size()) {
        const std::string& name = wanted[at]->name;
        const bool is_given = std::ranges::any_of(
            editor_.expressions_in(call.tokens),
            [&](const Expression* part) { return editor_.text(*part) == name; });
        const bool is_in_scope = syntax_.variable_at(call.sign, name) != nullptr;
        std::string& added = *arguments.insert(place, name);
        for (const std::string& value : split(is_in_scope                      ? name
                                              : wanted[at]->sort == Sort::flag ? "true false"
                                                                               : "0",
                                              ' ')) {
          added = value;
          pass(is_given ? 9 : 5, arguments, "lacks an argument");
        }
      } else if (given.size() == wanted.size() + 1) {
        arguments.erase(place);
        pass(7, arguments, "has an argument too many");
      } else if (given.size() == wanted.size() && says(called->name)) {
        const auto other = std::ranges::find(arguments, wanted[at]->name);
        if (other != arguments.end()) std::iter_swap(place, other);
        pass(8, arguments, "has its arguments in the wrong order");
      }
    }
  }

  void drop_const_of(std::size_t token) {
    const Variable* variable = syntax_.variable_at(token, word(token));
    if (variable == nullptr || word(variable->type_tokens.begin) != "const") return;
    const std::size_t keyword = variable->type_tokens.begin;
    editor_.propose(6, keyword, {editor_.replacing({keyword, keyword + 2}, word(keyword + 1))},
                    fmt::format("`{}` is const, but line {} needs to change it.", variable->name,
                                syntax_.line_of(token)));
  }

  void spell_out_lambda(const std::string& name) {
    const Routine* lambda = editor_.routine_named(name);
    const Variable* holder =
        lambda != nullptr ? syntax_.variable_at(lambda->body->tokens.begin, name) : nullptr;
    if (holder == nullptr || holder->type != "auto") return;
    std::vector<std::string> types;
    types.reserve(lambda->parameters.size());
    for (const Variable* parameter : lambda->parameters)
      types.push_back(syntax_.text_of({parameter->type_tokens.begin, parameter->tokens.begin}));
    const char* result = lambda->is_void ? "void" : lambda->sort == Sort::flag ? "bool" : "int";
    editor_.replace(
        4, holder->type_tokens, fmt::format("std::function<{}({})>", result, join(types, ", ")),
        fmt::format("`{}` calls itself, which a lambda that is declared `auto` cannot.", name));
  }

  void edit_name(std::size_t token) {
    const std::string name = word(token);
    if (says("auto")) spell_out_lambda(name);
    for (const char* kin : {"push_back insert push append add", "pop_back pop erase remove",
                            "size length", "back top front"}) {
      for (const std::string& other : split(is_one_of(name, kin) && says("member") ? kin : "", ' '))
        editor_.replace_token(7, token, other,
                              fmt::format("This kind of container has no `{}`.", name));
    }
    if (!says("declared") && !says("member") && !says("name a type") && !says("unknown type"))
      return;
    if (word(token + 1) == "=" && is_one_of(word(token - 1), "( ; { }"))
      change(5, token, "int " + name, fmt::format("`{}` is never declared.", name));
    std::set<std::string> known;
    for (const Token& other : syntax_.tokens) {
      if (other.kind == Token::Kind::word) known.insert(other.text);
    }
    for (const std::string& common : split("push_back pop_back size length insert erase count "
                                           "vector string true false return bool int "
                                           "void char const auto class struct public private for "
                                           "while if else break continue cout cin endl",
                                           ' '))
      known.insert(common);
    for (const std::string& other : known) {
      if (other == name || other.size() > 64 || name.size() > 64) continue;
      const bool is_in_scope = syntax_.variable_at(token, other) != nullptr;
      const int distance = distance_between(name, other);
      const bool is_suggested = says("did you mean '" + other + '\'');
      const bool is_close =
          distance <= (name.size() > 4 ? 2 : 1) && (name.size() > 2 || is_in_scope);
      if (!is_close && !is_suggested && !(is_in_scope && word(token + 1) != "(")) continue;
      editor_.replace_token(is_close       ? 4 + 2 * distance
                            : is_suggested ? 9
                                           : 14,
                            token, other, fmt::format("Nothing here is named `{}`.", name));
    }
  }

  Editor& editor_;
  const syntax::Syntax& syntax_;
  std::string_view message_;
  TokenRange line_;
};

}  // namespace

void edit_tokens_near(Editor& editor, int line, std::string_view message) {
  TokenEditor(editor, line, message).edit();
}

}  // namespace kata::edits
