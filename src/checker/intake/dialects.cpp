#include "intake/dialects.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace kata {
namespace {

bool has_using_directive(const Source& source) {
  for (std::size_t i = 2; i < source.code.size(); ++i) {
    if (source.code[i - 2].token.text == "using" && source.code[i - 1].token.text == "namespace" &&
        source.code[i].token.text == "std") {
      return true;
    }
  }
  return false;
}

// Methods that were copied from between the braces of their class. Free functions that merely come
// in the wrong order have neither the indentation nor the label.
bool may_be_a_class_body(const Source& source) {
  if (source.code.empty() || !source.system_headers.empty() || source.mentions("main") ||
      source.mentions("Solution")) {
    return false;
  }
  const Token& first = source.code[0].token;
  const std::string& text = source.files[source.code[0].file].text;
  const auto is_indented = [&](const CodeToken& at) {
    return &at == &source.code[0] || !at.token.starts_line || at.file != 0 ||
           text[at.token.offset - 1] != '\n';
  };
  return is_one_of(first.text, "public private") || std::ranges::all_of(source.code, is_indented);
}

}  // namespace

std::vector<Dialect> dialects_for(const Source& source, const Form& form) {
  const bool has_directive = has_using_directive(source);
  // A program was compiled alone by its author, so it names what it needs.
  const bool stands_alone = form.kind == Form::Kind::program;
  std::vector<Dialect> dialects{Dialect::judge_site};
  if (!has_directive) {
    dialects.insert(stands_alone || source.mentions("std") ? dialects.begin() : dialects.end(),
                    Dialect::prelude);
  }
  if (may_be_a_class_body(source)) dialects.push_back(Dialect::class_body);
  dialects.push_back(Dialect::whole_library);
  if (!has_directive || !source.system_headers.contains("bits/stdc++.h"))
    dialects.insert(stands_alone ? dialects.begin() + 1 : dialects.end(), Dialect::standalone);
  if (form.prints() && lower_case(source.files[0].original.extension().string()) == ".c")
    dialects.insert(dialects.begin(), Dialect::c);
  return dialects;
}

std::string_view header_of(Dialect dialect) {
  return dialect == Dialect::standalone ? "adapter.hpp" : "prelude.hpp";
}

}  // namespace kata
