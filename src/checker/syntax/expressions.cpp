#include <algorithm>

#include "syntax/reader.hpp"
#include "text/text.hpp"

namespace kata::syntax {
namespace {

Sort sort_of_literal(std::string_view literal) {
  if (is_one_of(literal, "true false")) return Sort::flag;
  if (literal.starts_with('\'')) return Sort::character;
  return literal.ends_with('"') ? Sort::other : Sort::number;
}

// Of a variable under so many indices.
Sort sort_of_element(const Syntax& syntax, const Expression& container, int indices) {
  if (container.kind == Expression::Kind::index)
    return sort_of_element(syntax, *container.operands[0], indices + 1);
  const Variable* variable = container.kind == Expression::Kind::member
                                 ? syntax.member_named(syntax.word(container.sign + 1))
                                 : container.variable;
  return variable != nullptr && variable->depth == indices ? variable->sort : Sort::other;
}

}  // namespace

// Null unless the range is exactly one expression.
Expression* Reader::read_whole(TokenRange range) {
  Expression* whole = read_binary(range, precedence_of(","));
  return range.begin == range.end ? whole : nullptr;
}

std::vector<const Expression*> Reader::read_list(TokenRange range) {
  std::vector<const Expression*> items;
  for (; range.begin < range.end; range.begin = find(",", range) + 1) {
    const bool is_designated = word(range.begin) == "." && word(range.begin + 2) == "=";
    if (is_designated) range.begin += 3;
    if (const Expression* item = read_binary(range, precedence_of("="))) items.push_back(item);
  }
  return items;
}

Expression* Reader::read_binary(TokenRange& rest, int loosest) {
  const int of_assignment = precedence_of("=");
  const std::size_t start = rest.begin;
  Expression* left = read_unary(rest);
  while (left != nullptr && rest.begin < rest.end) {
    const std::size_t sign = rest.begin;
    const bool is_choice = word(sign) == "?";
    const int precedence = is_choice ? of_assignment : precedence_of(word(sign));
    if (precedence < loosest) break;
    ++rest.begin;
    std::vector<const Expression*> operands{
        left, read_binary(rest, precedence == of_assignment ? precedence : precedence + 1)};
    if (is_choice && word(rest.begin) != ":") return nullptr;
    if (is_choice) {
      ++rest.begin;
      operands.push_back(read_binary(rest, precedence));
    }
    left = add(is_choice ? Expression::Kind::choice : Expression::Kind::binary, {start, rest.begin},
               sign, operands);
  }
  return left;
}

Expression* Reader::read_unary(TokenRange& rest) {
  const std::size_t start = rest.begin;
  if (start >= rest.end) return nullptr;
  const bool is_cast = word(start) == "(" && end_of_type(start + 1) == partners_[start] &&
                       variable_of_type(inside(start)).is_scalar();
  if (is_cast || is_one_of(word(start), "! not ~ - + * & ++ --")) {
    rest.begin = after(start);
    const Expression* operand = read_unary(rest);
    return add(is_cast ? Expression::Kind::group : Expression::Kind::prefix, {start, rest.begin},
               start, {operand});
  }
  Expression* left = read_primary(rest);
  while (left != nullptr && rest.begin < rest.end) {
    const std::size_t sign = rest.begin;
    const bool makes_an_object =
        word(sign) == "{" && left->kind == Expression::Kind::name && left->variable == nullptr;
    std::vector<const Expression*> operands{left};
    Expression::Kind kind = Expression::Kind::postfix;
    if (word(sign) == "(" || makes_an_object) {
      kind = Expression::Kind::call;
      for (const Expression* argument : read_list(inside(sign))) operands.push_back(argument);
    } else if (word(sign) == "[") {
      kind = Expression::Kind::index;
      operands.push_back(read_whole(inside(sign)));
    } else if (is_one_of(word(sign), ". ->") && sign + 1 < rest.end) {
      kind = Expression::Kind::member;
    } else if (!is_one_of(word(sign), "++ --")) {
      break;
    }
    rest.begin = kind == Expression::Kind::member ? after(sign + 1) : after(sign);
    left = add(kind, {start, rest.begin}, sign, operands);
  }
  return left;
}

Expression* Reader::read_primary(TokenRange& rest) {
  const std::size_t start = rest.begin;
  const std::string_view first = word(start);
  if (first == "[") return read_lambda(rest);
  if (first == "new") return read_new(rest);
  rest.begin = after(start);
  if (first == "(")
    return add(Expression::Kind::group, {start, rest.begin}, start, {read_whole(inside(start))});
  if (first == "{")
    return add(Expression::Kind::list, {start, rest.begin}, start, read_list(inside(start)));
  if (syntax_.tokens[start].kind == Token::Kind::literal || is_one_of(first, "true false"))
    return add(Expression::Kind::literal, {start, rest.begin}, start, {});
  if (first == "sizeof" && rest.begin < rest.end) rest.begin = after(rest.begin);
  if (is_one_of(first, "sizeof this"))
    return add(Expression::Kind::other, {start, rest.begin}, start, {});
  if (!is_name(start) && first != "::") return nullptr;
  rest.begin = std::min(end_of_name(start), rest.end);
  return add(Expression::Kind::name, {start, rest.begin}, start, {});
}

Expression* Reader::read_new(TokenRange& rest) {
  const std::size_t start = rest.begin;
  std::vector<const Expression*> sizes;
  std::size_t& at = rest.begin = std::min(end_of_type(start + 1).value_or(start + 1), rest.end);
  for (; at < rest.end && is_one_of(word(at), "* [ ( {"); at = after(at)) {
    if (word(at) == "[") sizes.push_back(read_whole(inside(at)));
  }
  return add(Expression::Kind::other, {start, at}, start, sizes);
}

Expression* Reader::read_lambda(TokenRange& rest) {
  const std::size_t start = rest.begin;
  const std::size_t body = find("{", rest);
  if (body == rest.end) return nullptr;
  const std::size_t parameters = after(start);
  const std::size_t arrow = find("->", {start, body});
  Routine& lambda = syntax_.routines.emplace_back(Routine{std::exchange(being_declared_, "")});
  lambda.result = {std::min(arrow + 1, body), body};
  lambda.is_void = true;
  read_routine(lambda, word(parameters) == "(" ? std::optional(parameters) : std::nullopt, body);
  for (const Statement& statement : syntax_.statements) {
    if (statement.routine != &lambda || statement.kind != Statement::Kind::jump ||
        statement.expression == nullptr)
      continue;
    lambda.is_void = false;
    lambda.sort = statement.expression->sort;
  }
  rest.begin = after(body);
  return add(Expression::Kind::other, {start, rest.begin}, start, {});
}

// Null if an operand is.
Expression* Reader::add(Expression::Kind kind, TokenRange tokens, std::size_t sign,
                        std::vector<const Expression*> operands) {
  if (std::ranges::count(operands, nullptr) > 0) return nullptr;
  Expression& added = syntax_.expressions.emplace_back(Expression{kind, tokens, sign});
  added.operands = std::move(operands);
  added.statement = statement_;
  for (const Expression* operand : added.operands)
    const_cast<Expression*>(operand)->parent = &added;
  if (kind == Expression::Kind::name) added.variable = syntax_.variable_at(sign, word(sign));
  if (kind == Expression::Kind::member && word(tokens.begin) == "this")
    added.variable = syntax_.member_named(word(sign + 1));
  added.sort = sort_of(added);
  return &added;
}

Sort Reader::sort_of(const Expression& expression) const {
  const std::string_view sign = word(expression.sign);
  const auto& operands = expression.operands;
  switch (expression.kind) {
    case Expression::Kind::name:  // An unknown one, unless it is called, is likeliest a macro for a
                                  // number.
      return expression.variable != nullptr ? sort_of_element(syntax_, expression, 0)
             : expression.tokens.end == expression.sign + 1 && word(expression.sign + 1) != "(" &&
                     std::isupper(static_cast<unsigned char>(sign[0])) != 0
                 ? Sort::number
                 : Sort::other;
    case Expression::Kind::member:
    case Expression::Kind::index:
      return sort_of_element(syntax_, expression, 0);
    case Expression::Kind::literal:
      return sort_of_literal(sign);
    case Expression::Kind::binary:
      if (is_one_of(sign, "|| or && and == != < <= > >=")) return Sort::flag;
      if (is_assignment(sign) || sign == "<<") return operands[0]->sort;
      if (sign == ",") return Sort::other;
      // Not an iterator or a string with something added.
      return operands[0]->sort != Sort::other || (operands[0]->kind != Expression::Kind::call &&
                                                  operands[1]->sort == Sort::number)
                 ? Sort::number
                 : Sort::other;
    case Expression::Kind::prefix:
      return is_one_of(sign, "! not") ? Sort::flag
             : is_one_of(sign, "* &") ? Sort::other
                                      : operands[0]->sort;
    case Expression::Kind::postfix:
    case Expression::Kind::group:
    case Expression::Kind::choice:
      return operands.back()->sort;
    case Expression::Kind::call:
      break;
    default:
      return Sort::other;
  }
  const std::string_view callee = word(operands[0]->tokens.end - 1);
  for (const Routine& routine : syntax_.routines) {
    if (routine.name == callee) return routine.sort;
  }
  if (is_one_of(callee, "back front top at") && operands[0]->kind == Expression::Kind::member)
    return sort_of_element(syntax_, *operands[0]->operands[0], 1);
  if (is_one_of(callee, "count contains empty test")) return Sort::flag;
  if (word(expression.tokens.begin) == "static_cast") return operands.back()->sort;
  const bool gives_a_number = callee.starts_with("__") || callee.starts_with("countr_") ||
                              is_one_of(callee, "size length abs min max log2 pow int popcount");
  return gives_a_number ? Sort::number : Sort::other;
}

}  // namespace kata::syntax
