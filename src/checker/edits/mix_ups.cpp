// One variable for another, or two things the wrong way round.
#include "edits/editor.hpp"

namespace kata::edits {
namespace {

bool are_alike(const Variable& one, const Variable& other) {
  return one.type == other.type ||
         (one.sort != Sort::other && one.sort == other.sort && one.depth == other.depth);
}

void swap_variable(Editor& editor, const Expression& use) {
  const Variable& written = *use.variable;
  const bool is_changed = change_through(editor.syntax, use) != nullptr;
  int rank = 0;
  for (const Variable* other : editor.variables_at(use.tokens.begin)) {
    if (other == &written || !are_alike(*other, written) || (is_changed && other->is_const))
      continue;
    const syntax::Uses uses = uses_of(editor.syntax, *other);
    const bool is_idle = uses.others.empty() || (!other->is_scalar() && uses.changes.empty());
    const int cost = is_idle ? 14 : written.is_scalar() ? 22 + std::min(rank++, 6) : 19;
    editor.replace(cost, use.tokens, other->name,
                   fmt::format("`{}` is the wrong variable in {}.", written.name,
                               editor.quoted(use.parent != nullptr ? *use.parent : use)));
  }
}

void swap_member(Editor& editor, const Expression& use) {
  const Variable* written = editor.syntax.member_named(editor.syntax.word(use.sign + 1));
  for (const Variable& other : editor.syntax.variables) {
    if (written == nullptr || &other == written || other.place != Variable::Place::member ||
        other.scope.begin != written->scope.begin || !are_alike(other, *written))
      continue;
    editor.replace(23, use.tokens,
                   editor.syntax.text_of({use.tokens.begin, use.sign + 1}) + other.name,
                   fmt::format("{} is the wrong member here.", editor.quoted(use)));
  }
}

// A table is mostly marked, tested and cleared at the same place.
void match_other_keys(Editor& editor, const Expression& key) {
  const Expression* access = key.parent;
  const auto key_of = [](const Expression& one) -> const Expression* {
    const bool has_one = one.kind == Expression::Kind::index || one.kind == Expression::Kind::call;
    return has_one && one.operands.size() == 2 ? one.operands[1] : nullptr;
  };
  if (access == nullptr || key_of(*access) != &key || key.sort != Sort::number) return;
  const Variable* table = root_of(*access);
  if (table == nullptr || table->depth > 1) return;
  std::map<std::string, std::vector<const Expression*>> keys;
  for (const Expression& other : editor.syntax.expressions) {
    const Variable* root = key_of(other) != nullptr ? root_of(other) : nullptr;
    if (root != nullptr && root->name == table->name)
      keys[editor.spelling(*key_of(other))].push_back(key_of(other));
  }
  for (const auto& [spelling, places] : keys) {
    if (places.size() <= keys.at(editor.spelling(key)).size() || places[0]->operands.empty())
      continue;
    editor.replace(11, key.tokens, editor.text(*places[0]),
                   fmt::format("`{}` is used at {} here, but at {} on line {}.", table->name,
                               editor.quoted(key), editor.quoted(*places[0]),
                               editor.syntax.line_of(places[0]->tokens.begin)));
  }
}

// The two agree on a square grid.
void swap_side(Editor& editor, const Expression& size) {
  const Variable* grid = root_of(size);
  if (callee_of(editor.syntax, size) != "size" || grid == nullptr || grid->depth != 2) return;
  const std::string height = grid->name + ".size()";
  const bool is_the_height = editor.spelling(size) == height;
  editor.replace(18, size.tokens, is_the_height ? grid->name + "[0].size()" : height,
                 fmt::format("{} is the number of {}.", editor.quoted(size),
                             is_the_height ? "rows, not of columns" : "columns, not of rows"));
}

void exchange(Editor& editor, TokenRange whole, const Expression& one, const Expression& other) {
  if ((one.sort == Sort::other) != (other.sort == Sort::other)) return;
  if (one.sort == Sort::other && (one.variable == nullptr || other.variable == nullptr ||
                                  !are_alike(*one.variable, *other.variable)))
    return;
  editor.replace(
      one.sort == other.sort ? 17 : 21, whole,
      editor.text_with(whole, {editor.replacing(one.tokens, editor.text(other)),
                               editor.replacing(other.tokens, editor.text(one))}),
      fmt::format("{} and {} are the wrong way round.", editor.quoted(one), editor.quoted(other)));
}

void reorder(Editor& editor, const Expression& whole) {
  const std::vector<const Expression*>& parts = whole.operands;
  if (whole.kind == Expression::Kind::index && parts[0]->kind == Expression::Kind::index)
    exchange(editor, whole.tokens, *parts[0]->operands[1], *parts[1]);
  if (is_one_of(editor.binary_sign(&whole), "- << >> /") ||
      (editor.binary_sign(&whole) == "=" && root_of(*parts[1]) != nullptr))
    exchange(editor, whole.tokens, *parts[0], *parts[1]);
  if (editor.binary_sign(&whole) == "=" && parts[0]->kind == Expression::Kind::index)
    exchange(editor, whole.tokens, *parts[0]->operands[1], *parts[1]);
  for (std::size_t one = 1; whole.kind == Expression::Kind::call && one < parts.size(); ++one) {
    for (std::size_t other = one + 1; other < std::min(parts.size(), one + 4); ++other)
      exchange(editor, whole.tokens, *parts[one], *parts[other]);
  }
}

}  // namespace

void edit_mix_ups(Editor& editor) {
  for (const Expression* value : editor.values()) {
    if (value->statement == nullptr) continue;
    if (value->variable != nullptr) swap_variable(editor, *value);
    if (value->kind == Expression::Kind::member && value->variable == nullptr)
      swap_member(editor, *value);
    match_other_keys(editor, *value);
    reorder(editor, *value);
  }
  for (const Expression& expression : editor.syntax.expressions) swap_side(editor, expression);
  for (const Variable& variable : editor.syntax.variables) {
    const std::vector<const Expression*>& arguments = variable.arguments;
    if (arguments.size() == 2) exchange(editor, variable.tokens, *arguments[0], *arguments[1]);
  }
}

}  // namespace kata::edits
