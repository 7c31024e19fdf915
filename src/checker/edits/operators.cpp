// The wrong operator or library function, or the right ones grouped wrongly.
#include <algorithm>

#include "edits/editor.hpp"

namespace kata::edits {
namespace {

using OperatorKind = Expression::Kind;

struct Confusion {
  std::string_view written;
  std::string_view meant;  // One or more, between spaces.
  int cost;
};

constexpr Confusion kOperators[] = {
    {"<", "<=", 10},       {"<=", "<", 10},     {">", ">=", 10},         {">=", ">", 10},
    {"==", "!=", 15},      {"!=", "==", 15},    {"<", ">", 20},          {">", "<", 20},
    {"<=", ">=", 20},      {">=", "<=", 20},    {"<", ">= == !=", 31},   {">", "<= == !=", 29},
    {"<=", "> ==", 29},    {">=", "< ==", 29},  {"==", "< > <= >=", 33}, {"!=", "< >", 31},
    {"&&", "||", 12},      {"||", "&&", 12},    {"and", "or", 12},       {"or", "and", 12},
    {"&&", "&", 16},       {"||", "|", 16},     {"&", "|", 17},          {"|", "&", 17},
    {"^", "| &", 19},      {"|", "^", 30},      {"&", "^ &&", 27},       {"+", "-", 15},
    {"-", "+", 15},        {"<<", ">>", 14},    {">>", "<<", 14},        {"*", "+ /", 30},
    {"+", "* |", 34},      {"/", "% *", 25},    {"%", "/", 25},          {"++", "--", 14},
    {"--", "++", 14},      {"+=", "-=", 15},    {"-=", "+=", 15},        {"+=", "=", 26},
    {"|=", "^= &= =", 19}, {"&=", "^= |=", 17}, {"^=", "|= &=", 21},     {"<<=", ">>=", 14},
    {">>=", "<<=", 14},    {"*=", "+=", 20},    {"!", "~", 12},          {"~", "! -", 16}};

constexpr Confusion kFunctions[] = {{"reserve", "resize", 8},
                                    {"resize", "assign", 12},
                                    {"resize", "reserve", 12},
                                    {"clear", "pop_back", 14},
                                    {"pop_back", "clear", 28},
                                    {"insert", "erase", 14},
                                    {"erase", "insert", 18},
                                    {"set", "reset", 14},
                                    {"reset", "set", 18},
                                    {"front", "back", 16},
                                    {"back", "front", 16},
                                    {"end", "begin", 26},
                                    {"begin", "end", 26},
                                    {"min", "max", 16},
                                    {"max", "min", 16},
                                    {"find", "count", 24},
                                    {"empty", "clear", 12},
                                    {"prev_permutation", "next_permutation", 12},
                                    {"__builtin_clz", "__builtin_ctz", 12},
                                    {"__builtin_ffs", "__builtin_ctz", 12},
                                    {"__builtin_popcount", "__builtin_ctz", 14},
                                    {"countl_zero", "countr_zero", 12},
                                    {"log", "log2", 12}};

std::string about_operator(const Editor& editor, const Expression& operation,
                           std::string_view meant) {
  const std::string_view written = editor.syntax.sign_of(operation);
  const std::string code = editor.quoted(operation);
  if (is_one_of(written, "< <= > >=") && written[0] == meant[0]) {
    const bool keeps_a_loop_going =
        is_a_condition(operation) && operation.statement->kind == Statement::Kind::loop &&
        editor.syntax.word(operation.statement->expression->tokens.begin) != "!";
    if (!keeps_a_loop_going) return fmt::format("The comparison {} is off by one.", code);
    return fmt::format(
        "{} {}.", code,
        meant.size() > 1 ? "stops this loop one step early" : "lets this loop go one step too far");
  }
  if (is_one_of(written, "++ -- << >> <<= >>=")) return fmt::format("{} goes the wrong way.", code);
  if (is_one_of(written, "+ -") && is_one_of(meant, "+ -"))
    return fmt::format("A sign is wrong in {}.", code);
  if (is_one_of(written, "< <= > >= == !="))
    return fmt::format("{} is the wrong comparison.", code);
  return fmt::format("`{}` is the wrong operator in {}.", written, code);
}

// `i < n - 1` is better mended as `i < n` than as `i <= n - 1`.
const Expression* offset_to_drop(const Editor& editor, const Expression& comparison,
                                 std::string_view meant) {
  const std::string_view written = editor.syntax.sign_of(comparison);
  const Expression& bound = *comparison.operands.back();
  const bool drops = is_one_of(written, "< <= > >=") && written[0] == meant[0] &&
                     editor.binary_sign(&bound) == (is_one_of(written, "< >=") ? "-" : "+") &&
                     editor.spelling(*bound.operands[1]) == "1";
  return drops ? &bound : nullptr;
}

void swap_operator(Editor& editor, const Expression& operation) {
  const std::string_view sign = editor.syntax.sign_of(operation);
  const bool is_unary = operation.kind != OperatorKind::binary;
  if (is_unary && !is_one_of(sign, "++ -- ! ~")) return;
  const bool is_on_flags = std::ranges::any_of(
      operation.operands, [](const Expression* operand) { return operand->sort == Sort::flag; });
  const bool is_on_text =
      operation.operands.back()->sort == Sort::character && !is_one_of(sign, "< <= > >=");
  for (const auto& [written, all_meant, cost] : kOperators) {
    if (written != sign) continue;
    for (const std::string& meant : split(all_meant, ' ')) {
      if (is_on_flags && is_one_of(meant, "& | ~ < > <= >=")) continue;
      if (is_on_text && is_one_of(meant, "< > <= >= - * |")) continue;
      const std::string about = about_operator(editor, operation, meant);
      if (const Expression* bound = offset_to_drop(editor, operation, meant)) {
        editor.replace(cost, bound->tokens, editor.text(*bound->operands[0]), about);
      } else {
        editor.replace_token(cost, operation.sign, meant, about);
      }
    }
  }
}

// a || b || c has two signs, and one mistake.
void swap_whole_chain(Editor& editor, const Expression& chain) {
  const std::string_view sign = editor.binary_sign(&chain);
  if (!is_one_of(sign, "&& || & |") || editor.binary_sign(chain.parent) == sign) return;
  std::vector meanings{std::string(sign.size(), sign[0] == '&' ? '|' : '&')};
  if (chain.operands[1]->sort == Sort::number && sign.size() == 2)
    meanings.emplace_back(1, sign[0]);
  for (const std::string& meant : meanings) {
    std::vector<Replacement> changes;
    for (const Expression* link = &chain; editor.binary_sign(link) == sign;
         link = link->operands[0])
      changes.push_back(editor.replacing({link->sign, link->sign + 1}, meant));
    editor.propose(
        12, chain.sign, changes,
        fmt::format("`{}` is the wrong way to join the parts of {}.", sign, editor.quoted(chain)));
  }
}

bool is_a_whole_statement(const Expression& expression) {
  const Statement* statement = expression.statement;
  return statement != nullptr &&
         (statement->step == &expression ||
          (statement->kind == Statement::Kind::expression && statement->expression == &expression));
}

void mend_assignment(Editor& editor, const Expression& operation) {
  const std::string_view sign = editor.binary_sign(&operation);
  const std::string code = editor.quoted(operation);
  const bool stands_alone = is_a_whole_statement(operation);
  if (stands_alone && is_one_of(sign, "== + - & | ^ << >> * /") &&
      operation.operands[0]->sort != Sort::other) {
    editor.replace_token(4, operation.sign, sign == "==" ? "=" : std::string(sign) + '=',
                         code + " works out a value and throws it away: nothing is changed.");
  }
  if (sign == "," && is_a_condition(operation)) {
    editor.replace(4, {operation.operands[0]->tokens.begin, operation.sign + 1},
                   editor.operand(*operation.operands[0], "&&") + " &&",
                   fmt::format("The comma does not join two conditions: {} is ignored.",
                               editor.quoted(*operation.operands[0])));
  }
  if (sign != "=") return;
  if (!stands_alone && editor.binary_sign(operation.parent) != "=" &&
      editor.binary_sign(operation.parent) != "," && operation.statement != nullptr &&
      operation.statement->start != &operation) {
    editor.replace_token(4, operation.sign, "==", code + " assigns, where it should compare.");
  }
  const Expression& value = *operation.operands[1];
  const Expression& target = *operation.operands[0];
  const bool may_be_a_bit = target.sort == Sort::flag && target.kind == OperatorKind::index;
  if (target.sort == Sort::character || value.sort == Sort::other || may_be_a_bit) return;
  const std::string lost = fmt::format("{} overwrites {}, and what it held is lost.", code,
                                       editor.quoted(*operation.operands[0]));
  const bool is_a_constant = value.kind == OperatorKind::literal;
  if (value.sort == Sort::number)
    editor.replace_token(is_a_constant ? 29 : 14, operation.sign, "+=", lost);
  if (!is_a_constant) editor.replace_token(18, operation.sign, "|=", lost);
  if (!is_a_constant) editor.replace_token(24, operation.sign, "&=", lost);
  if (editor.syntax.word(value.tokens.begin) == "+" ||
      editor.syntax.word(value.tokens.begin) == "-") {
    const std::string unary(editor.syntax.word(value.tokens.begin));
    editor.replace(unary == "+"    ? 5
                   : is_a_constant ? 30
                                   : 16,
                   {operation.sign, value.tokens.end},
                   unary + "= " + editor.syntax.text_of({operation.sign + 2, value.tokens.end}),
                   lost);
  }
}

// As in f(++row), where f(row + 1) was meant.
void remove_side_effect(Editor& editor, const Expression& operation) {
  const Expression* parent = operation.parent;
  if (!changes_something(editor.syntax, operation) || operation.kind == OperatorKind::call ||
      parent == nullptr || editor.binary_sign(parent) == ",")
    return;
  const std::string_view sign = editor.syntax.sign_of(operation);
  if (sign == "=") return;
  if (parent->kind == OperatorKind::prefix && editor.syntax.sign_of(*parent) == "*") {
    return editor.replace(
        6, parent->tokens, fmt::format("(*{}){}", editor.text(*operation.operands[0]), sign),
        editor.quoted(*parent) + " moves the pointer, and leaves what it points to alone.");
  }
  const std::string plain(sign.substr(0, sign.size() - 1));
  const Expression& target = *operation.operands[0];
  const std::string amount =
      operation.operands.size() > 1 ? editor.operand(*operation.operands[1], plain) : "1";
  const bool is_late = operation.kind == OperatorKind::postfix;
  const std::string about =
      fmt::format("{} {}changes {} for the code that follows.", editor.quoted(operation),
                  is_late ? "gives the old value, and " : "", editor.quoted(target));
  editor.replace_by_operation(
      6, operation, fmt::format("{} {} {}", editor.text(target), plain, amount), plain, about);
  if (operation.kind == OperatorKind::binary) return;
  editor.replace(16, operation.tokens,
                 is_late ? std::string(sign) + editor.text(target) : editor.text(target) += sign,
                 fmt::format("{} gives the value from {} the change.", editor.quoted(operation),
                             is_late ? "before" : "after"));
}

void regroup(Editor& editor, const Expression& outer) {
  const std::string_view sign = editor.binary_sign(&outer);
  if (sign.empty() || sign == "," || syntax::is_assignment(sign)) return;
  const Expression& left = *outer.operands[0];
  const Expression& right = *outer.operands[1];
  const auto write = [&](int cost, const std::string& text, std::string_view loosest) {
    editor.replace_by_operation(
        cost, outer, text, loosest,
        fmt::format("The operations in {} are done in the wrong order.", editor.quoted(outer)),
        fmt::format("grouping {}", cost));
  };
  const auto may_trade_with = [&](const Expression& inner) {
    const std::string_view own = editor.binary_sign(&inner);
    const auto is_logical = [](std::string_view one) { return is_one_of(one, "&& || and or"); };
    const auto is_a_comparison = [](std::string_view one) {
      return is_one_of(one, "< <= > >= == !=");
    };
    if (own.empty() || is_logical(own) != is_logical(sign)) return false;
    if (is_a_comparison(sign)) return false;
    return own != sign || sign == "-";
  };
  if (const Expression& inner = without_parentheses(right); may_trade_with(inner)) {
    write(&inner == &right ? 10 : 15,
          fmt::format("({} {} {}) {} {}", editor.text(left), sign, editor.text(*inner.operands[0]),
                      editor.binary_sign(&inner), editor.text(*inner.operands[1])),
          editor.binary_sign(&inner));
  }
  if (const Expression& inner = without_parentheses(left); may_trade_with(inner)) {
    const std::string first = editor.text(*inner.operands[0]);
    const std::string second = editor.text(*inner.operands[1]);
    const std::string_view own = editor.binary_sign(&inner);
    write(&inner == &left && !is_one_of(own, "+ -") ? 11 : 21,
          fmt::format("{} {} ({} {} {})", first, own, second, sign, editor.text(right)), own);
    if (is_one_of(own, "<< >> / *") || is_one_of(sign, "<< >> / *"))
      write(13, fmt::format("({} {} {}) {} {}", first, sign, editor.text(right), own, second), own);
  }
  // ~a | b | c, and !a == b.
  const Expression* first = &left;
  while (editor.binary_sign(first) == sign) first = first->operands[0];
  if (first->kind == OperatorKind::prefix && is_one_of(editor.syntax.sign_of(*first), "~ !")) {
    editor.replace(13, outer.tokens,
                   fmt::format("{}({})", editor.syntax.sign_of(*first),
                               editor.syntax.text_of({outer.tokens.begin + 1, outer.tokens.end})),
                   fmt::format("In {}, `{}` applies to the first part alone.", editor.quoted(outer),
                               editor.syntax.sign_of(*first)));
  }
}

// As in abs(a - b == c), and abs(a) - b.
void move_closing_parenthesis(Editor& editor, const Expression& call) {
  if (call.operands.size() < 2) return;
  const Expression& last = *call.operands.back();
  const auto up_to = [&](std::size_t end) {
    return editor.syntax.text_of({call.tokens.begin, end});
  };
  const std::string about = fmt::format("The parenthesis of `{}` is closed in the wrong place.",
                                        callee_of(editor.syntax, call));
  if (is_one_of(editor.binary_sign(&last), "== != < > <= >= + -") && call.sort != Sort::other) {
    editor.replace(last.sort == Sort::flag ? 7 : 26, call.tokens,
                   up_to(last.sign) + ") " + editor.syntax.text_of({last.sign, last.tokens.end}),
                   about);
  }
  const Expression* sum = call.parent;
  if (is_one_of(editor.binary_sign(sum), "+ -") && sum->operands[0] == &call) {
    editor.replace(
        19, sum->tokens,
        up_to(last.tokens.end) + ' ' + editor.syntax.text_of({sum->sign, sum->tokens.end}) + ')',
        about);
  }
}

void negate_or_not(Editor& editor, const Expression& expression) {
  const std::string_view sign = editor.syntax.sign_of(expression);
  const std::string about = editor.quoted(expression) + " is the opposite of what is needed.";
  if (expression.kind == OperatorKind::prefix && is_one_of(sign, "! not ~ -"))
    return editor.replace(16, expression.tokens, editor.text(*expression.operands[0]), about);
  const Expression* parent = expression.parent;
  if (parent != nullptr && parent->kind == OperatorKind::prefix) return;
  const bool is_compared = is_one_of(editor.binary_sign(parent), "== !=");
  if (is_a_condition(expression) && !is_compared &&
      !is_one_of(editor.binary_sign(&expression), "== != < > <= >=")) {
    editor.replace(editor.binary_sign(&expression).empty() ? 17 : 21, expression.tokens,
                   '!' + editor.operand(expression, "!"), about);
  }
  if (is_one_of(editor.binary_sign(parent), "& &=") && expression.sort == Sort::number &&
      !(editor.binary_sign(parent) == "&=" && parent->operands[0] == &expression)) {
    editor.replace(16, expression.tokens, '~' + editor.operand(expression, "~"), about);
    editor.replace(22, expression.tokens, '-' + editor.operand(expression, "~"),
                   fmt::format("{} keeps the wrong bits.", editor.quoted(*parent)));
  }
}

void ask_for_the_value(Editor& editor, const Expression& call) {
  const std::string_view name = callee_of(editor.syntax, call);
  const Variable* map = root_of(call);
  if (map == nullptr || !contains(map->type, "map") || call.operands.size() != 2) return;
  const std::string_view comparison = editor.binary_sign(call.parent);
  const bool is_a_find = name == "find" && is_one_of(comparison, "== !=");
  if (!is_a_find && !is_one_of(name, "count contains")) return;
  const Expression& question = is_a_find ? *call.parent : call;
  editor.replace(
      15, question.tokens,
      fmt::format("{}{}[{}]", is_a_find && comparison == "==" ? "!" : "", map->name,
                  editor.text(*call.operands[1])),
      editor.quoted(question) + " asks whether the key is there, and not what is stored under it.",
      "key or value");
}

void swap_function(Editor& editor, const Expression& call) {
  const std::string_view name = callee_of(editor.syntax, call);
  for (const auto& [written, meant, cost] : kFunctions) {
    if (written != name) continue;
    editor.replace_token(cost, call.operands[0]->tokens.end - 1, meant,
                         fmt::format("`{}` does not do what is needed here.", name));
  }
  ask_for_the_value(editor, call);
  const Routine* called = editor.routine_named(name);
  for (const Routine& other : editor.syntax.routines) {
    if (called == nullptr || &other == called || other.name.empty() || other.name == "main" ||
        other.is_void != called->is_void || other.sort != called->sort ||
        other.parameters.size() != called->parameters.size())
      continue;
    editor.replace_token(25, call.operands[0]->tokens.end - 1, other.name,
                         fmt::format("`{}` is the wrong function to call here.", name));
  }
}

}  // namespace

void edit_operators(Editor& editor) {
  for (const Expression& expression : editor.syntax.expressions) {
    if (editor.is_on_a_stream(&expression)) continue;
    const OperatorKind kind = expression.kind;
    if (kind == OperatorKind::binary || kind == OperatorKind::prefix ||
        kind == OperatorKind::postfix) {
      remove_side_effect(editor, expression);
      swap_operator(editor, expression);
    }
    if (kind == OperatorKind::binary) mend_assignment(editor, expression);
    if (kind == OperatorKind::call) {
      swap_function(editor, expression);
      move_closing_parenthesis(editor, expression);
    }
    swap_whole_chain(editor, expression);
    regroup(editor, expression);
    negate_or_not(editor, expression);
  }
}

}  // namespace kata::edits
