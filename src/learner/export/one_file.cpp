#include "export/one_file.hpp"

#include <algorithm>

#include "intake/declarations.hpp"
#include "intake/dialects.hpp"
#include "intake/refusal.hpp"
#include "intake/versions.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// The site has a main() of its own.
void remove_main(Source& source) {
  const Outline outline = outline_of(source.code);
  const Definition* main = outline.definition_of("main");
  if (main == nullptr) return;
  std::size_t first = main->body.begin;
  while (first > 0 && !is_one_of(source.code[first - 1].token.text, "; }") &&
         source.code[first - 1].file == source.code[first].file)
    --first;
  const CodeToken& last = source.code[main->body.end - 1];
  const std::size_t begin = source.code[first].token.offset;
  source.files[last.file].text.erase(begin, last.token.offset + 1 - begin);
}

// Each header takes the place of the first line that includes it.
std::string with_headers(const Source& source, std::size_t file, std::set<std::size_t>& done) {
  if (!done.insert(file).second) return "";
  std::string text;
  for (const std::string& line : split(source.files[file].text, '\n')) {
    const auto header = std::ranges::find_if(source.files, [&](const SourceFile& other) {
      return trim(line).starts_with('#') && contains(line, '"' + other.copy_name + '"');
    });
    if (header != source.files.end()) {
      text += with_headers(source, header - source.files.begin(), done);
    } else if (trim(line) != "#pragma once" && !(trim(line).empty() && text.ends_with("\n\n"))) {
      text += (trim(line).empty() ? "" : line) + '\n';
    }
  }
  return text;
}

std::string in_std(const std::string& text) {
  return replace_all(replace_all(text, "vector<", "std::vector<"), "string", "std::string");
}

std::string class_that_calls(const Declaration& declared, const Function& function) {
  std::string callee = "::";
  for (const std::string& name : declared.owner ? declared.owner->namespaces : declared.namespaces)
    callee += name.empty() ? "" : name + "::";
  if (declared.owner) callee += declared.owner->name + "().";
  std::vector<std::string> arguments;
  arguments.reserve(function.parameters.size());
  for (const Function::Parameter& parameter : function.parameters)
    arguments.push_back(parameter.name);
  return "class Solution {\n public:\n  " + in_std(function.signature()) + " {\n    " +
         (function.answers_in_place() ? "" : "return ") + callee + function.name + '(' +
         join(arguments, ", ") + ");\n  }\n};\n";
}

}  // namespace

std::string as_one_file(Source source, const Function& function) {
  source = only_version(source, static_cast<int>(versions_in(source).size()));
  const Outline outline = outline_of(source);
  const auto declared = std::ranges::find(outline.functions, function.name, &Declaration::name);
  if (declared == outline.functions.end())
    throw Refusal("a judge site calls " + function.signature() + ", which the file does not have");
  const bool has_its_class = std::ranges::any_of(outline.functions, [&](const Declaration& one) {
    return one.name == function.name && one.owner && one.owner->name == "Solution" &&
           one.owner->namespaces.empty();
  });
  const bool is_a_class_body =
      !declared->owner && declared->namespaces.empty() &&
      std::ranges::count(dialects_for(source, {}), Dialect::class_body) > 0;

  remove_main(source);
  std::set<std::size_t> done;
  std::string text;
  for (std::size_t file = 0; file < source.files.size(); ++file) {
    if (file == 0 || source.files[file].is_compiled_apart) text += with_headers(source, file, done);
  }
  text.erase(text.find_last_not_of(" \n") + 1);
  if (is_a_class_body) return "class Solution {\n public:\n" + text + "\n};\n";
  text += '\n';
  // Such as `#define int long long`, which would reach the site's own code.
  for (const std::string& macro : source.macros) {
    if (is_one_of(macro, "int long char string vector")) text += "#undef " + macro + '\n';
  }
  return has_its_class ? text : text + '\n' + class_that_calls(*declared, function);
}

}  // namespace kata
