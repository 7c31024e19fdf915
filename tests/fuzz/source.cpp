#include "intake/source.hpp"

#include <algorithm>

#include "edits/edits.hpp"
#include "files/files.hpp"
#include "fuzz.hpp"
#include "intake/declarations.hpp"
#include "intake/refusal.hpp"
#include "syntax/facts.hpp"
#include "system/storage.hpp"

namespace {

void check_tokens(const std::string& text) {
  std::size_t end = 0;
  for (const kata::Token& token : kata::lex(text)) {
    require(!token.text.empty() && token.offset >= end, "tokens follow one another");
    require(text.compare(token.offset, token.text.size(), token.text) == 0, "a token is in place");
    require(token.line == 1 + std::count(text.data(), &text[token.offset], '\n'), "its line too");
    end = token.offset + token.text.size();
  }
}

void check_outline(const kata::Source& source) {
  for (const kata::Declaration& function : kata::outline_of(source).functions) {
    require(source.mentions(function.name), "a function is named in the code");
    require(!function.owner || source.mentions(function.owner->name), "and so is its class");
    kata::has_empty_body(source, function.name);
  }
}

void check_edits(const kata::Source& source) {
  const kata::syntax::Syntax syntax(source);
  never_given_a_value(syntax);
  arrays_left_blank(syntax);
  for (const auto& edits :
       {kata::edits_for(syntax, {.entry = "solveNQueens", .crashes = true, .line = 1}),
        kata::edits_for_compile_error(syntax, 1, "expected 'n', not declared const char")}) {
    for (const kata::Edit& edit : edits) {
      for (const kata::Replacement& change : edit.changes)
        require(change.offset + change.length <= syntax.text.size(), "an edit is within the text");
    }
  }
}

}  // namespace

void try_input(const std::string& bytes) {
  static const kata::ScratchDir scratch;
  check_tokens(bytes);
  kata::write_file(scratch.path() / "a.cpp", bytes);
  try {
    const kata::Source source = kata::read_source(scratch.path() / "a.cpp", scratch.path());
    check_outline(source);
    check_edits(source);
  } catch (const kata::Refusal&) {
    return;  // The only exception that a file may cause.
  }
}
