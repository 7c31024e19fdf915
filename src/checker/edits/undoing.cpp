// A change that is never undone.
#include <algorithm>
#include <set>

#include "edits/editor.hpp"

namespace kata::edits {
namespace {

// The values that might mean "nothing there", where `value` means something.
std::vector<std::string> blanks_for(const Editor& editor, const Expression& value) {
  if (editor.binary_sign(&value) == "=") return blanks_for(editor, *value.operands[1]);
  const std::string text = editor.text(value);
  if (value.sort == Sort::flag) return {text == "false" ? "true" : "false"};
  if (value.sort != Sort::character)
    return text == "0" ? std::vector<std::string>{"1"} : std::vector<std::string>{"0", "-1"};
  std::set<std::string> others;
  for (const Token& token : editor.syntax.tokens) {
    if (token.text.size() == 3 && token.text[0] == '\'' && token.text != text)
      others.insert(token.text);
  }
  return {others.begin(), others.end()};
}

std::vector<std::string> inverses_of_call(const Editor& editor, const Expression& call) {
  static const std::map<std::string_view, std::string_view> kInverses{
      {"push_back", "pop_back"}, {"emplace_back", "pop_back"},
      {"push", "pop"},           {"insert", "erase"},
      {"emplace", "erase"},      {"set", "reset"},
      {"flip", "flip"},          {"swap", "swap"}};
  const std::string_view name = callee_of(editor.syntax, call);
  const std::string object = editor.syntax.text_of({call.tokens.begin, call.sign - 1});
  const std::string arguments = editor.syntax.text_of({call.sign, call.tokens.end});
  if (const auto inverse = kInverses.find(name); inverse != kInverses.end())
    return {fmt::format("{}{}{};", object, inverse->second,
                        inverse->second.starts_with("pop") ? "()" : arguments)};
  const Routine* called = editor.routine_named(name);
  if (called == nullptr || is_recursive_call(editor.syntax, call) || !called->is_void) return {};
  std::vector<std::string> inverses{editor.text(call) + ';'};
  for (const Routine& other : editor.syntax.routines) {
    if (&other != called && &other != call.statement->routine && other.is_void &&
        other.parameters.size() == called->parameters.size())
      inverses.insert(inverses.begin(), object + other.name + arguments + ';');
  }
  const Expression& last = *call.operands.back();
  if (last.kind != Expression::Kind::literal) return inverses;
  for (const std::string& blank : blanks_for(editor, last))
    inverses.push_back(editor.syntax.text_of({call.tokens.begin, last.tokens.begin}) + ' ' + blank +
                       ");");
  return inverses;
}

// The likeliest first.
std::vector<std::string> inverses_of(const Editor& editor, const Expression& change) {
  if (change.kind == Expression::Kind::call) return inverses_of_call(editor, change);
  if (!changes_something(editor.syntax, change)) return {};
  const std::string_view sign = editor.syntax.sign_of(change);
  const std::string target = editor.text(*change.operands[0]);
  if (change.operands.size() == 1) {
    const std::string back = target + (sign == "++" ? "--;" : "++;");
    if (change.operands[0]->kind != Expression::Kind::index) return {back};
    return {back, target + " = 0;", target + " = -1;"};
  }
  const Expression* value = change.operands[1];
  if (editor.syntax.word(value->tokens.begin) == "new") return {};
  if (sign != "=") {
    static const std::map<std::string_view, std::string_view> kInverses{
        {"+=", "-="}, {"-=", "+="}, {"|=", "^="}, {"^=", "^="}, {"<<=", ">>="}, {">>=", "<<="}};
    if (!kInverses.contains(sign)) return {};
    return {fmt::format("{} {} {};", target, kInverses.at(sign), editor.text(*value))};
  }
  std::vector<std::string> targets{target};
  for (; editor.binary_sign(value) == "="; value = value->operands[1])
    targets.push_back(editor.text(*value->operands[0]));
  if (targets.size() > 1) targets.insert(targets.begin(), join(targets, " = "));
  std::vector<std::string> inverses;
  for (const std::string& one : targets) {
    for (const std::string& blank : blanks_for(editor, *value))
      inverses.push_back(one + " = " + blank + ';');
  }
  return inverses;
}

bool is_written_out(const Editor& editor, const std::string& statement, const Routine& routine) {
  return contains(editor.spelling(*routine.body), replace_all(statement, " ", ""));
}

const Variable* changed_by(const Editor& editor, const Statement& statement) {
  const Expression* change = statement.expression;
  return statement.kind == Statement::Kind::expression && changes_something(editor.syntax, *change)
             ? root_of(*change->operands[0])
             : nullptr;
}

void replace_wrong_undo(Editor& editor, const Statement& done, const std::string& inverse,
                        Gap after) {
  const Variable* changed = changed_by(editor, done);
  for (std::size_t at = after.before; changed != nullptr && at < after.block->children.size();
       ++at) {
    const Statement& undo = *after.block->children[at];
    if (changed_by(editor, undo) != changed) continue;
    editor.replace(
        17, undo.tokens, inverse,
        fmt::format("{} is not the way to undo {} on line {}.", editor.quoted(*undo.expression),
                    editor.quoted(*done.expression), editor.syntax.line_of(done.tokens.begin)),
        "wrong undo");
  }
}

// What is done before a call of the file's own is mostly undone after it.
void undo_after_call(Editor& editor, const Statement& call, Gap after) {
  const std::vector<const Statement*>& siblings = after.block->children;
  const bool undoes_some =
      after.before < siblings.size() &&
      siblings[after.before]->kind == Statement::Kind::expression &&
      callee_of(editor.syntax, *siblings[after.before]->expression) != call.routine->name;
  const std::size_t blamed = undoes_some ? after.token() : call.tokens.begin;
  const std::string when = undoes_some ? "When this undoing is done" : "After this call returns";
  std::vector<std::string> all;
  for (std::size_t at = 0; at + 1 < after.before; ++at) {
    const Statement& done = *after.block->children[at];
    if (done.kind != Statement::Kind::expression) continue;
    const std::vector<std::string> inverses = inverses_of(editor, *done.expression);
    const std::string about =
        fmt::format("{}, what {} did on line {} is still in force.", when,
                    editor.quoted(*done.expression), editor.syntax.line_of(done.tokens.begin));
    // What is simply overwritten the next time seldom needs undoing.
    const Expression& change = *done.expression;
    const bool is_overwritten =
        editor.binary_sign(&change) == "=" && change.operands[1]->kind == Expression::Kind::name;
    int cost = is_overwritten ? 17 : 8;
    for (const std::string& inverse : inverses) {
      if (is_written_out(editor, inverse, *call.routine)) cost += 14;
      editor.propose(cost++, blamed, {editor.inserting(after, {inverse})}, about);
    }
    const auto is_there = [&](const std::string& inverse) {
      return is_written_out(editor, inverse, *call.routine);
    };
    if (inverses.empty() || std::ranges::any_of(inverses, is_there)) continue;
    all.push_back(inverses[0]);
    replace_wrong_undo(editor, done, inverses[0], after);
  }
  for (std::size_t left_out = 0; all.size() > 1 && left_out <= all.size(); ++left_out) {
    std::vector<std::string> some = all;
    if (left_out < all.size()) some.erase(some.begin() + static_cast<std::ptrdiff_t>(left_out));
    editor.propose(left_out < all.size() ? 12 : 11, blamed, {editor.inserting(after, some)},
                   when + ", several of the changes made before the call are still in force.");
  }
}

bool steps_on(const Editor& editor, const Statement& statement) {
  if (statement.kind != Statement::Kind::expression) return false;
  const Expression& change = *statement.expression;
  if (editor.binary_sign(&change) == "=") {
    const std::string name = editor.spelling(*change.operands[0]);
    return is_one_of(editor.spelling(*change.operands[1]), name + "+1 " + name + "-1");
  }
  return is_one_of(editor.syntax.sign_of(change), "-- ++ -= +=") ||
         callee_of(editor.syntax, change).starts_with("pop");
}

// Without recursion, or on an early way out, the undo stands beside another step or a jump.
void undo_elsewhere(Editor& editor, const Statement& done, const std::vector<std::string>& undo,
                    int cost) {
  for (const Statement& other : editor.syntax.statements) {
    const bool is_a_step = steps_on(editor, other);
    const bool leaves = other.kind == Statement::Kind::jump &&
                        other.tokens.begin > done.tokens.begin &&
                        syntax::covers(done.parent->tokens, other.tokens);
    if (other.routine != done.routine || (!is_a_step && !leaves)) continue;
    for (const std::optional<Gap>& gap :
         {gap_before(other), is_a_step ? gap_after(other) : std::nullopt}) {
      if (!gap) continue;
      editor.propose(
          cost, other.tokens.begin, {editor.inserting(*gap, undo)},
          fmt::format("Here, what {} did on line {} is still in force{}.",
                      editor.quoted(*done.expression), editor.syntax.line_of(done.tokens.begin),
                      undo.size() > 1 ? ", and more besides" : ""));
    }
  }
}

void undo_all_marks_elsewhere(Editor& editor, const Statement& block) {
  std::vector<std::string> undo;
  const Statement* first = nullptr;
  for (const Statement* done : block.children) {
    const Variable* marks =
        done->kind == Statement::Kind::expression && !done->expression->operands.empty()
            ? root_of(*done->expression->operands[0])
            : nullptr;
    if (marks == nullptr || marks->is_scalar() ||
        uses_of(editor.syntax, *marks).changes.size() != 1)
      continue;
    const std::vector<std::string> inverses = inverses_of(editor, *done->expression);
    if (inverses.empty()) continue;
    undo.push_back(inverses[0]);
    if (first == nullptr) first = done;
  }
  if (undo.size() > 1) undo_elsewhere(editor, *first, undo, 24);
}

}  // namespace

void add_undoing(Editor& editor) {
  for (const Statement& statement : editor.syntax.statements) {
    const std::optional<Gap> after = gap_after(statement);
    if (after && statement.kind != Statement::Kind::loop &&
        calls_own_routine(editor.syntax, statement))
      undo_after_call(editor, statement, *after);
    if (statement.kind == Statement::Kind::block) undo_all_marks_elsewhere(editor, statement);
    if (statement.kind != Statement::Kind::expression) continue;
    for (const std::string& inverse : inverses_of(editor, *statement.expression))
      undo_elsewhere(editor, statement, {inverse}, 25);
  }
}

}  // namespace kata::edits
