// A statement that is missing: a reset, a loop's step, a sort, a return, or the use of a result.
#include <algorithm>

#include "edits/editor.hpp"

namespace kata::edits {
namespace {

using StepKind = Statement::Kind;

// A variable that one loop has used up, or one round of a loop, must be set again for the next.
void set_again(Editor& editor, const Statement& setting, const Variable& variable,
               const Expression& value) {
  const std::string statement = fmt::format("{} = {};", variable.name, editor.text(value));
  if (!variable.is_scalar() || variable.is_const ||
      uses_of(editor.syntax, variable).changes.empty())
    return;
  for (const Statement& loop : editor.syntax.statements) {
    if (loop.kind != StepKind::loop || loop.children.empty() || loop.routine != setting.routine ||
        loop.tokens.begin < setting.tokens.end || !variable.scope.contains(loop.tokens.begin))
      continue;
    const auto names_it = [&](const Expression* part) { return part->variable == &variable; };
    if (std::ranges::none_of(editor.expressions_in(loop.tokens), names_it)) continue;
    if (const auto before = gap_before(loop); before && before->token() != setting.tokens.end) {
      editor.propose(
          18, loop.tokens.begin, {editor.inserting(*before, {statement})},
          fmt::format("This loop starts with whatever earlier code left in `{}`.", variable.name));
    }
    if (loop.children[0]->kind == StepKind::block) {
      editor.propose(
          22, setting.tokens.begin, {editor.inserting({loop.children[0], 0}, {statement})},
          fmt::format("`{}` is set once, but each round of the loop on line {} needs it afresh.",
                      variable.name, editor.syntax.line_of(loop.tokens.begin)));
    }
  }
}

void add_step(Editor& editor, const Statement& loop) {
  const Statement& body = *loop.children[0];
  const std::vector<const Expression*> inside =
      editor.expressions_in({loop.expression->tokens.end, loop.tokens.end});
  std::vector<std::string> idle;
  for (const Expression* use : editor.expressions_in(loop.expression->tokens)) {
    const Variable* variable = use->variable;
    const auto changes_it = [&](const Expression* part) {
      return part->variable == variable && change_through(editor.syntax, *part) != nullptr;
    };
    if (variable != nullptr && variable->is_scalar() && !variable->is_const &&
        std::ranges::none_of(inside, changes_it))
      idle.push_back(variable->name);
  }
  const auto add = [&](const std::string& name, const std::vector<std::string>& steps) {
    const std::string about = fmt::format("This loop tests `{}`, but never changes it.", name);
    const int cost =
        (editor.syntax.word(loop.tokens.begin) == "for" ? 26 : 11) + static_cast<int>(steps.size());
    if (loop.step != nullptr) {
      editor.replace(cost, loop.step->tokens, editor.text(*loop.step) + ", " + join(steps, ", "),
                     about);
    } else if (body.kind == StepKind::block) {
      editor.propose(cost, loop.tokens.begin,
                     {editor.inserting({&body, body.children.size()}, {join(steps, "; ") + ';'})},
                     about);
    }
  };
  for (const std::string& name : idle) {
    add(name, {fmt::format("{0} &= {0} - 1", name)});
    for (const char* way : {"++", "--"}) {
      add(name, {name + way});
      if (name == idle[0]) continue;
      for (const char* first_way : {"++", "--"}) add(idle[0], {idle[0] + first_way, name + way});
    }
  }
}

// The next piece of work is looked at, and never taken off.
void take_off(Editor& editor, const Expression& look) {
  const Variable* pile = root_of(look);
  if (!is_one_of(callee_of(editor.syntax, look), "top front back") || pile == nullptr ||
      look.statement == nullptr || loop_around(*look.statement) == nullptr)
    return;
  const auto takes = [&](const Expression* change) {
    return is_one_of(callee_of(editor.syntax, *change), "pop pop_back pop_front erase");
  };
  const std::optional<Gap> after = gap_after(*look.statement);
  if (!after || std::ranges::any_of(uses_of(editor.syntax, *pile).changes, takes)) return;
  const bool has_one_end = contains(pile->type, "stack<") || contains(pile->type, "queue<");
  const std::string pop =
      has_one_end ? "pop" : "pop_" + std::string(callee_of(editor.syntax, look));
  editor.propose(10, look.tokens.begin,
                 {editor.inserting(*after, {pile->name + '.' + pop + "();"})},
                 fmt::format("{} is looked at, but never taken off.", editor.quoted(look)));
}

// A `continue` skips the step at the end of a while loop.
void step_before_continue(Editor& editor, const Statement& jump) {
  const Statement* loop = loop_around(jump);
  if (loop == nullptr || loop->step != nullptr || loop->children[0]->children.empty()) return;
  const Statement& last = *loop->children[0]->children.back();
  if (last.kind != StepKind::expression) return;
  const std::string both = editor.text(last) + " continue;";
  editor.replace(
      12, jump.tokens, gap_before(jump) ? both : "{ " + both + " }",
      fmt::format("This `continue` skips {}, so the loop does not move on.", editor.quoted(last)));
}

void use_result(Editor& editor, const Statement& statement) {
  const Routine* called = editor.routine_named(callee_of(editor.syntax, *statement.expression));
  if (called == nullptr || called->is_void) return;
  const std::string call = editor.text(*statement.expression);
  const std::string about = fmt::format("What `{}` returns here is thrown away.", called->name);
  editor.replace(10, statement.tokens, "return " + call + ';', about);
  if (called->sort == Sort::flag) {
    editor.replace(8, statement.tokens, fmt::format("if ({}) return true;", call), about);
    editor.replace(10, statement.tokens, fmt::format("if (!{}) continue;", call), about);
  }
  for (const Variable* variable : editor.variables_at(statement.tokens.begin)) {
    if (variable->is_const ||
        (variable->is_scalar() ? variable->sort : Sort::other) != called->sort)
      continue;
    if (variable->is_scalar())
      editor.replace(8, statement.tokens, variable->name + " += " + call + ';', about);
    editor.replace(14, statement.tokens, variable->name + " = " + call + ';', about);
  }
}

// Where a recursion ends, a list that is never added to, or a count that is never raised.
void keep_a_result(Editor& editor, const Statement& jump) {
  const std::optional<Gap> gap = gap_before(jump);
  const Statement* branch = gap ? gap->block->parent : jump.parent;
  if (branch == nullptr || branch->kind != StepKind::branch || loop_around(jump) != nullptr) return;
  const std::vector<const Variable*> visible = editor.variables_at(jump.tokens.begin);
  for (const Variable* result : visible) {
    const bool is_shared = result->is_reference || result->routine == nullptr;
    const auto adds = [&](const Expression* change) {
      return editor.binary_sign(change) != "=" && callee_of(editor.syntax, *change) != "clear";
    };
    if (!is_shared || result->is_const ||
        std::ranges::any_of(uses_of(editor.syntax, *result).changes, adds))
      continue;
    std::vector<std::string> steps;
    if (result->is_scalar() && result->sort == Sort::number) steps.push_back(result->name + "++;");
    for (const Variable* item : visible) {
      if (result->type == "vector<" + item->type + '>' && !item->is_scalar())
        steps.push_back(fmt::format("{}.push_back({});", result->name, item->name));
    }
    for (const std::string& step : steps) {
      editor.propose(13, jump.tokens.begin,
                     {gap ? editor.inserting(*gap, {step})
                          : editor.replacing(jump.tokens, "{ " + step + " return; }")},
                     fmt::format("This returns without adding anything to `{}`.", result->name));
    }
  }
}

std::vector<std::string> returns_at(const Editor& editor, const Routine& routine,
                                    std::size_t token) {
  if (routine.is_void) return {"return;"};
  if (routine.sort == Sort::flag) return {"return true;", "return false;"};
  std::vector<std::string> returns;
  for (const Variable* variable : editor.variables_at(token)) {
    const bool fits = routine.sort == Sort::number
                          ? variable->is_scalar()
                          : editor.syntax.spelling_of(variable->type_tokens) ==
                                editor.syntax.spelling_of(routine.result);
    if (fits) returns.push_back("return " + variable->name + ';');
  }
  if (routine.sort == Sort::number) returns.insert(returns.end(), {"return 0;", "return 1;"});
  if (routine.sort == Sort::other) returns.emplace_back("return {};");
  return returns;
}

void leave_block(Editor& editor, const Statement& block) {
  if (block.children.empty() || block.children.back()->kind == StepKind::jump) return;
  const Gap end{&block, block.children.size()};
  const Routine& routine = *block.routine;
  std::vector<std::string> jumps = returns_at(editor, routine, end.token());
  if (block.parent == nullptr) {
    if (routine.is_void || routine.name == "main") return;
    for (const std::string& jump : jumps) {
      editor.propose(
          6, end.token(), {editor.inserting(end, {jump})},
          fmt::format("`{}` can reach its end without returning a value.", routine.name));
    }
  } else if (block.parent->kind == StepKind::branch) {
    if (loop_around(block) != nullptr) jumps.insert(jumps.end(), {"continue;", "break;"});
    for (const std::string& jump : jumps) {
      editor.propose(
          jump == "return;" ? 12 : 21, block.children.back()->tokens.begin,
          {editor.inserting(end, {jump})},
          fmt::format("After this, the code below the `if` on line {} runs too, and it should not.",
                      editor.syntax.line_of(block.parent->tokens.begin)));
    }
  }
}

void sort_the_input(Editor& editor, const Statement& body) {
  for (const Variable* list : editor.variables_at(body.tokens.begin + 1)) {
    if (list->place != Variable::Place::parameter || list->type != "vector<int>" || list->is_const)
      continue;
    editor.propose(
        17, body.tokens.begin,
        {editor.inserting({&body, 0},
                          {fmt::format("std::sort({0}.begin(), {0}.end());", list->name)})},
        fmt::format("`{}` need not come sorted, and nothing sorts it first.", list->name));
  }
}

}  // namespace

void add_missing_steps(Editor& editor) {
  for (const Statement& statement : editor.syntax.statements) {
    if (statement.kind == StepKind::block) leave_block(editor, statement);
    if (statement.kind == StepKind::block && statement.parent == nullptr &&
        statement.routine->name == editor.symptoms.entry)
      sort_the_input(editor, statement);
    if (statement.kind == StepKind::loop && statement.expression != nullptr &&
        !statement.children.empty())
      add_step(editor, statement);
    if (editor.spelling(statement) == "return;") keep_a_result(editor, statement);
    if (editor.spelling(statement) == "continue;") step_before_continue(editor, statement);
    if (statement.kind != StepKind::expression) continue;
    use_result(editor, statement);
    const Expression& change = *statement.expression;
    if (editor.binary_sign(&change) == "=" && change.operands[0]->variable != nullptr)
      set_again(editor, statement, *change.operands[0]->variable, *change.operands[1]);
  }
  for (const Expression& expression : editor.syntax.expressions) take_off(editor, expression);
  for (const Variable& variable : editor.syntax.variables) {
    if (variable.statement != nullptr && variable.value != nullptr)
      set_again(editor, *variable.statement, variable, *variable.value);
  }
}

}  // namespace kata::edits
