// The wrong number or constant, or a term too many or too few.
#include <algorithm>
#include <charconv>
#include <set>

#include "edits/editor.hpp"

namespace kata::edits {
namespace {

using ValueKind = Expression::Kind;

std::optional<int> whole_number(const Editor& editor, const Expression& expression) {
  const std::string text = editor.spelling(expression);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole = error == std::errc() &&
                        std::string_view(end).find_first_not_of("uUlL") == std::string_view::npos;
  return is_whole && std::abs(number) < 10'000 ? std::optional(number) : std::nullopt;
}

bool is_a_size(const Editor& editor, const Expression& expression) {
  if (const Variable* variable = expression.declared) {
    return variable->depth > 0 && variable->value != &expression &&
           (variable->arguments.empty() || variable->arguments[0] == &expression);
  }
  const Expression* parent = expression.parent;
  if (parent == nullptr) return false;
  if (editor.syntax.word(parent->tokens.begin) == "new") return true;
  return parent->kind == ValueKind::call && parent->operands.size() > 1 &&
         parent->operands[1] == &expression &&
         (is_one_of(callee_of(editor.syntax, *parent), "assign resize string") ||
          contains(editor.spelling(*parent->operands[0]), "vector<"));
}

// Not one term of a sum, where the same could be done to the whole.
bool is_a_whole_amount(const Editor& editor, const Expression& expression) {
  const Expression* parent = expression.parent;
  if (expression.sort != Sort::number || expression.kind == ValueKind::group ||
      changes_something(editor.syntax, expression) || is_the_target_of_a_change(editor, expression))
    return false;
  if (parent == nullptr) return !is_a_condition(expression);
  const std::string_view sign = editor.binary_sign(parent);
  if (is_one_of(sign, "< <= > >= == != << >>")) return parent->operands[1] == &expression;
  return parent->kind != ValueKind::prefix && !is_one_of(sign, "+ - | ^ && ||");
}

void offset_by_one(Editor& editor, const Expression& amount) {
  const std::string code = editor.quoted(amount);
  const std::string_view sign = editor.binary_sign(&amount);
  const std::optional<int> last =
      is_one_of(sign, "+ -") ? whole_number(editor, *amount.operands[1]) : std::nullopt;
  for (const int step : {1, -1}) {
    const std::string about = fmt::format("{} is one too {}.", code, step > 0 ? "small" : "large");
    const int offset = (sign == "-" ? -1 : 1) * last.value_or(0) + step;
    const std::string base = last ? editor.text(*amount.operands[0]) : editor.operand(amount, "+");
    if (offset == 0) {
      const bool sheds_parentheses = amount.operands[0]->operands.empty() &&
                                     amount.parent != nullptr &&
                                     amount.parent->tokens.begin + 1 == amount.tokens.begin &&
                                     amount.parent->kind == ValueKind::group;
      editor.replace(13, sheds_parentheses ? amount.parent->tokens : amount.tokens, base, about);
    } else {
      const bool is_likely = is_a_size(editor, amount) || !is_an_index(amount);
      editor.replace_by_operation(
          is_likely && !last ? 20 : 23, amount,
          fmt::format("{} {} {}", base, offset > 0 ? '+' : '-', std::abs(offset)), "+", about);
    }
  }
}

void enlarge(Editor& editor, const Expression& size) {
  const std::string about = editor.quoted(size) + " is too small.";
  const int cost = editor.symptoms.crashes ? 12 : 26;
  if (const auto number = whole_number(editor, size)) {
    editor.replace(cost, size.tokens, std::to_string(2 * *number), about);
    editor.replace(cost + 4, size.tokens, std::to_string(4 * *number), about);
  } else {
    editor.replace_by_operation(cost, size, "2 * " + editor.operand(size, "*"), "*", about);
  }
}

// A difference can be negative, and abs() makes two of them one.
void shift_a_difference(Editor& editor, const Expression& amount) {
  const bool is_absolute = callee_of(editor.syntax, amount) == "abs" && amount.operands.size() == 2;
  const Expression& difference = is_absolute ? *amount.operands[1] : amount;
  const std::string code = editor.quoted(amount);
  if (amount.parent != nullptr && callee_of(editor.syntax, *amount.parent) == "abs") return;
  if (is_absolute)
    editor.replace_by_operation(20, amount, editor.text(difference), "-",
                                code + " loses a sign that matters.");
  if (editor.binary_sign(&difference) != "-" || whole_number(editor, *difference.operands[1]))
    return;
  const std::string about =
      is_absolute ? code + " gives the same number for two differences that must be kept apart."
                  : code + " can be negative.";
  if (!is_absolute && !is_an_index(amount))
    editor.replace(is_one_of(editor.binary_sign(amount.parent), "== !=") ? 12 : 15, amount.tokens,
                   "abs(" + editor.text(amount) + ')', about);
  for (const Variable* bound : editor.bounds_at(amount.tokens.begin)) {
    const std::string sum = editor.text(difference) + " + " + bound->name;
    editor.replace_by_operation(14, amount, sum + " - 1", "+", about);
  }
}

void count_from_the_other_end(Editor& editor, const Expression& amount) {
  for (const Variable* bound : editor.bounds_at(amount.tokens.begin)) {
    if (amount.kind == ValueKind::binary || amount.variable == bound) continue;
    editor.replace_by_operation(34, amount,
                                fmt::format("{} - 1 - {}", bound->name, editor.text(amount)), "-",
                                editor.quoted(amount) + " counts from the wrong end.");
  }
}

void add_a_term(Editor& editor, const Expression& amount) {
  const std::string about = fmt::format("Something is missing from {}.", editor.quoted(amount));
  const std::string sum = editor.operand(amount, "+");
  const bool is_plain = amount.kind == ValueKind::name;
  if (is_plain && is_an_index(amount)) return;
  for (const Variable* other : editor.numbers_at(amount.tokens.begin)) {
    if (other->place == Variable::Place::global && other->is_const) continue;
    editor.replace_by_operation(40, amount, sum + " + " + other->name, "+", about);
    editor.replace_by_operation(39, amount, sum + " - " + other->name, "-", about);
  }
}

void edit_amount(Editor& editor, const Expression& amount) {
  if (is_a_size(editor, amount)) enlarge(editor, amount);
  if (amount.kind == ValueKind::literal) return;
  offset_by_one(editor, amount);
  shift_a_difference(editor, amount);
  if (amount.statement == nullptr) return;
  count_from_the_other_end(editor, amount);
  add_a_term(editor, amount);
}

// An array's size may have to be a constant, and changes nothing unless it is overrun.
void edit_extent(Editor& editor, const Expression& extent) {
  enlarge(editor, extent);
  if (extent.kind != ValueKind::literal) offset_by_one(editor, extent);
}

// The syntax does not hold directives.
void enlarge_macros(Editor& editor) {
  const std::vector<Token> tokens = lex(editor.syntax.text);
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    const Token& value = tokens[at];
    const int number = value.text.size() < 4 ? std::atoi(value.text.c_str()) : 0;
    if (tokens[at - 2].text != "define" || number < 3) continue;
    editor.add({{{value.offset, value.text.size(), std::to_string(4 * number)}},
                13,
                value.line,
                fmt::format("`{}` is too small.", tokens[at - 1].text)});
  }
}

// memset counts bytes.
void count_in_bytes(Editor& editor, const Expression& call) {
  if (callee_of(editor.syntax, call) != "memset" || call.operands.size() != 4) return;
  const Expression& size = *call.operands[3];
  const std::string about = editor.quoted(size) + " is not the number of bytes to be set.";
  const std::string element = fmt::format(" * sizeof(*{})", editor.operand(*call.operands[1], "~"));
  editor.replace(5, size.tokens, fmt::format("sizeof({})", editor.text(*call.operands[1])), about,
                 "bytes of all");
  if (!contains(editor.spelling(size), "sizeof"))
    editor.replace(5, size.tokens, editor.operand(size, "*") + element, about, "bytes of each");
  for (const Variable* bound : editor.bounds_at(size.tokens.begin))
    editor.replace(12, size.tokens, bound->name + element, about);
}

void pass_addresses(Editor& editor, const Expression& call) {
  if (callee_of(editor.syntax, call) != "scanf") return;
  for (const Expression* target : call.operands) {
    if (target->variable == nullptr || target->sort != Sort::number) continue;
    editor.replace(4, target->tokens, '&' + editor.text(*target),
                   fmt::format("`scanf` needs the address of {}.", editor.quoted(*target)));
  }
}

void edit_character(Editor& editor, const Expression& literal) {
  const std::string text = editor.text(literal);
  std::set<char> others(editor.symptoms.characters.begin(), editor.symptoms.characters.end());
  const bool is_foreign = !others.empty() && !others.contains(text[1]);
  for (const Token& token : editor.syntax.tokens) {
    if (token.text.size() == 3 && token.text[0] == '\'') others.insert(token.text[1]);
  }
  for (const char other : others) {
    editor.replace(is_foreign ? 8 : 14, literal.tokens, std::string{text[0], other, text[0]},
                   fmt::format("{} is the wrong character here.", text));
  }
}

// As in "....", which is right for one size alone.
void vary_the_length(Editor& editor, const Expression& literal) {
  const std::string text = editor.text(literal);
  if (text.size() < 4 || text.find_first_not_of(text[1], 1) != text.size() - 1 ||
      editor.is_on_a_stream(literal.parent))
    return;
  for (const std::string& limit : editor.limits_at(literal.tokens.begin)) {
    editor.replace(11, literal.tokens, fmt::format("std::string({}, '{}')", limit, text[1]),
                   fmt::format("`{}` has a fixed length, where the length must vary.", text));
  }
}

void edit_literal(Editor& editor, const Expression& literal) {
  const std::string text = editor.text(literal);
  const std::string about = fmt::format("`{}` is the wrong value here.", text);
  if (literal.sort == Sort::flag)
    return editor.replace(12, literal.tokens, text == "true" ? "false" : "true", about);
  if (text.size() == 3 && is_one_of(text.substr(0, 1), "' \""))
    return edit_character(editor, literal);
  if (text.starts_with('"')) return vary_the_length(editor, literal);
  const std::optional<int> number = whole_number(editor, literal);
  if (!number) return;
  if (editor.symptoms.crashes && *number > 2) enlarge(editor, literal);
  if (is_one_of(editor.binary_sign(literal.parent), "+ -") &&
      literal.parent->operands[1] == &literal && *number <= 2)
    return;  // offset_by_one() has it.
  const bool is_negated = literal.parent != nullptr && literal.parent->kind == ValueKind::prefix;
  if (is_negated)
    return editor.replace(16, literal.parent->tokens, "0",
                          editor.quoted(*literal.parent) + " is the wrong value here.");
  const bool is_a_factor = is_one_of(editor.binary_sign(literal.parent), "* / % *= /=");
  for (const int other : {*number + 1, *number - 1, 1}) {
    const int cost = other < 0 ? 19 : other + *number == 1 ? 14 : 18;
    if (!is_a_factor || other > 1)
      editor.replace(cost, literal.tokens, std::to_string(other), about);
  }
  if (literal.statement == nullptr) return;
  const std::string fixed = fmt::format("`{}` is a constant, where the value must vary.", text);
  const std::vector<const Variable*> bounds = editor.bounds_at(literal.tokens.begin);
  for (const Variable* variable : editor.numbers_at(literal.tokens.begin)) {
    const auto is_it = [&](const Expression* part) { return part->variable == variable; };
    const bool is_beside_it =
        !editor.binary_sign(literal.parent).empty() &&
        std::ranges::any_of(editor.expressions_in(literal.parent->tokens), is_it);
    if (is_beside_it) continue;
    const bool is_a_bound = std::ranges::count(bounds, variable) > 0;
    const bool is_idle = uses_of(editor.syntax, *variable).others.empty();
    editor.replace(is_idle || (is_a_bound && *number > 2) ? 11 : 32, literal.tokens, variable->name,
                   fixed);
    if (is_a_bound && *number > 2)
      editor.replace_by_operation(15, literal, variable->name + " - 1", "-", fixed);
  }
  for (const Variable* list : editor.variables_at(literal.tokens.begin)) {
    if (list->type.starts_with("vector") && literal.declared != nullptr &&
        literal.declared->is_scalar())
      editor.replace(33, literal.tokens, list->name + ".size()", fixed);
  }
  if (text == "1" && editor.binary_sign(literal.parent) == "<<")
    editor.replace(30, literal.tokens, "1LL",
                   "`1` is an int, and has too few bits for this shift.");
}

void drop_a_term(Editor& editor, const Expression& whole) {
  if (is_one_of(editor.binary_sign(&whole), "+ -") &&
      is_one_of(callee_of(editor.syntax, *whole.operands[0]), "begin end") &&
      editor.spelling(*whole.operands[1]) == "1")
    editor.replace(14, whole.tokens, editor.text(*whole.operands[0]),
                   editor.quoted(whole) + " is off by one.");
  if (!is_one_of(editor.binary_sign(&whole), "+ - * / % | & ^ << >>") || whole.sort != Sort::number)
    return;
  for (const int side : {0, 1}) {
    const Expression& kept = *whole.operands[side];
    if (kept.kind == ValueKind::literal) continue;
    // Cheaper than `a + (b % n)`, which passes too where b < n, but is not what was meant.
    const bool unwraps =
        side == 0 && editor.binary_sign(&whole) == "%" && kept.kind == ValueKind::group;
    editor.replace(
        unwraps ? 20 : 28, whole.tokens, editor.text(kept),
        unwraps ? editor.quoted(whole) + " wraps round, where it should not."
                : fmt::format("{} does not belong in {}.", editor.quoted(*whole.operands[1 - side]),
                              editor.quoted(whole)));
  }
}

}  // namespace

void edit_values(Editor& editor) {
  for (const Expression* value : editor.values()) {
    if (is_a_whole_amount(editor, *value)) edit_amount(editor, *value);
    if (is_one_of(editor.binary_sign(value->parent), "== !=") &&
        value->parent->operands[0] == value)
      shift_a_difference(editor, *value);
    if (value->kind == ValueKind::literal) edit_literal(editor, *value);
    count_in_bytes(editor, *value);
    pass_addresses(editor, *value);
    drop_a_term(editor, *value);
  }
  if (!editor.symptoms.crashes) return;
  enlarge_macros(editor);
  for (const Variable& array : editor.syntax.variables) {
    for (const Expression* extent : array.extents) edit_extent(editor, *extent);
  }
}

}  // namespace kata::edits
