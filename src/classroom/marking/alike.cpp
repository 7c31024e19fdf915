#include "marking/alike.hpp"

#include <map>
#include <set>
#include <span>

#include "intake/lexer.hpp"
#include "submissions/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kFewestTokens = 60;
constexpr std::string_view kTypeWords =
    "auto bool char const constexpr double float inline int long short signed static struct class "
    "unsigned void";
constexpr std::string_view kOtherKeywords =
    "break case continue delete do else false for goto if new nullptr private public return sizeof "
    "switch this throw true while";
constexpr std::string_view kLibraryMembers =
    "assign at back begin clear contains count emplace emplace_back empty end erase find first "
    "front insert length pop pop_back push push_back reset resize second set size test top";

// Without what only makes the library's names known, and so comes and goes with a paste.
std::vector<Token> code_in(std::string_view text) {
  const std::vector<Token> all = lex(text);
  const auto is_at = [&](std::size_t at, std::initializer_list<std::string_view> words) {
    return at + words.size() <= all.size() &&
           std::ranges::equal(words, std::span(all).subspan(at, words.size()), {}, {},
                              &Token::text);
  };
  std::vector<Token> code;
  for (std::size_t at = 0; at < all.size();) {
    if (is_at(at, {"#", "include"})) {
      ++at;
      while (at < all.size() && !all[at].starts_line) ++at;
    } else if (is_at(at, {"using", "namespace", "std", ";"})) {
      at += 4;
    } else if (is_at(at, {"std", "::"})) {
      at += 2;
    } else {
      code.push_back(all[at++]);
    }
  }
  return code;
}

bool is_a_name(const Token& token) {
  return token.kind == Token::Kind::word && !is_one_of(token.text, kTypeWords) &&
         !is_one_of(token.text, kOtherKeywords);
}

bool is_a_member(const std::vector<Token>& code, std::size_t at) {
  return at >= 2 && (code[at - 1].text == "." || (code[at - 2].text + code[at - 1].text) == "->");
}

// It takes `a * b` for a declaration too. It does so in a copy as well, so that only blurs a
// little.
bool is_declared_at(const std::vector<Token>& code, std::size_t at) {
  if (at == 0 || at + 1 == code.size() || !is_a_name(code[at]) || is_a_member(code, at))
    return false;
  const Token& before = code[at - 1];
  if (before.kind == Token::Kind::word) return !is_one_of(before.text, kOtherKeywords);
  return is_one_of(before.text, "> & *") ||
         (before.text == "," && is_one_of(code[at + 1].text, "= , ; ["));
}

// Which declaration each name stands for, so that a copy may rename one function's `i` alone.
class Names {
 public:
  void declare(const std::string& name, int depth) { visible_.push_back({name, depth, count_++}); }

  void leave(int depth) {
    while (!visible_.empty() && visible_.back().depth > depth) visible_.pop_back();
  }

  // A member of a class may be used above its declaration.
  int number_of(const std::string& name) {
    constexpr std::size_t kMostSearched = 1000;
    for (std::size_t back = 1; back <= std::min(visible_.size(), kMostSearched); ++back) {
      const Declaration& declaration = visible_[visible_.size() - back];
      if (declaration.name == name) return declaration.number;
    }
    return used_early_.try_emplace(name, count_++).first->second;
  }

 private:
  struct Declaration {
    std::string name;
    int depth = 0;
    int number = 0;
  };

  std::vector<Declaration> visible_;
  std::map<std::string, int> used_early_;
  int count_ = 0;
};

}  // namespace

std::vector<std::string> shape_of(std::string_view text) {
  const std::vector<Token> code = code_in(text);
  std::set<std::string> declared;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (is_declared_at(code, at)) declared.insert(code[at].text);
  }
  std::vector<std::string> shape;
  Names names;
  int braces = 0;
  int parentheses = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string& word = code[at].text;
    braces += word == "{" ? 1 : word == "}" ? -1 : 0;
    parentheses += word == "(" ? 1 : word == ")" ? -1 : 0;
    if (word == "}") names.leave(braces);
    // A parameter, or the variable of a loop, belongs to the block that follows.
    if (is_declared_at(code, at)) names.declare(word, braces + (parentheses > 0 ? 1 : 0));
    if (is_a_name(code[at]) && is_a_member(code, at)) {
      shape.push_back(is_one_of(word, kLibraryMembers) ? word : "@member");
    } else {
      shape.push_back(declared.contains(word) ? '@' + std::to_string(names.number_of(word)) : word);
    }
  }
  return shape;
}

std::vector<Alike> alike_among(const std::vector<Mark>& marks, const Rubric& rubric) {
  struct Group {
    std::vector<std::string> students;
    std::set<std::string> origins;
  };
  std::vector<Alike> found;
  for (std::size_t at = 0; at < rubric.katas.size(); ++at) {
    const Kata& kata = rubric.katas[at].kata;
    const std::vector<std::string> starter = shape_of(source_of({.stored = kata.stub()}));
    std::map<std::string, Group> by_shape;
    for (const Mark& mark : marks) {
      const Answer& answer = mark.answers[at];
      if (!answer.report || answer.report->verdict == Verdict::not_started) continue;
      const std::vector<std::string> shape = shape_of(answer.code());
      if (shape.size() < kFewestTokens || shape == starter) continue;
      Group& group = by_shape[join(shape, " ")];
      group.students.push_back(mark.student.id);
      group.origins.insert(answer.texts.front().origin);
    }
    std::set<std::vector<std::string>> in_order;
    for (const auto& [shape, group] : by_shape) {
      if (group.origins.size() > 1) in_order.insert(group.students);
    }
    for (const std::vector<std::string>& students : in_order)
      found.push_back({kata.name, students});
  }
  return found;
}

}  // namespace kata
