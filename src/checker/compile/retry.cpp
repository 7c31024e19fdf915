#include "compile/retry.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>

#include "compile/source_lines.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

bool is_in_a_word(unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; }

bool has_word(const std::string& text, const std::string& word) {
  for (const char* at = text.c_str(); (at = std::strstr(at, word.c_str())) != nullptr; ++at) {
    if ((at == text.c_str() || !is_in_a_word(at[-1])) && !is_in_a_word(at[word.size()]))
      return true;
  }
  return false;
}

// The name that an error finds no declaration of, in the words of g++ or clang; otherwise empty.
std::string unknown_name_in(const std::string& error) {
  std::string name;
  for (const char* after : {"' was not declared", "' has not been declared", "' does not name a",
                            "' is not a member of"}) {
    const std::size_t end = error.find(after);
    const std::size_t begin = error.rfind('\'', end - 1) + 1;
    if (end != std::string::npos) name = error.substr(begin, end - begin);
  }
  for (const std::string_view before :
       {"undeclared identifier '", "unknown type name '", " named '"}) {
    const std::size_t begin = error.find(before) + before.size();
    if (contains(error, before)) name = error.substr(begin, error.find('\'', begin) - begin);
  }
  return name.substr(name.rfind(':') + 1);
}

// An unknown template can give an error of syntax that does not name it.
bool is_near_a_rare_name(const std::string& error, const Source& source,
                         const LibraryText& library) {
  const std::optional<SourceLine> at = parse_source_line(source, error);
  if (!at) return true;
  return std::ranges::any_of(source.code, [&](const CodeToken& code) {
    const Token& token = code.token;
    return code.file == at->file && (token.line == at->line || token.line == at->line - 1) &&
           is_in_a_word(token.text[0]) && !has_word(library.prelude, token.text) &&
           has_word(library.whole, token.text);
  });
}

}  // namespace

bool may_mend(Dialect next, const std::string& output, const Source& source,
              const LibraryText& library) {
  std::vector<std::string> errors = split(output, '\n');
  std::erase_if(errors, [](const std::string& line) {
    return line.starts_with(' ') || !contains(line, " error: ");
  });
  if (errors.empty() || next == Dialect::class_body) return true;
  // No header has it, and none hides it.
  const std::string first_unknown = unknown_name_in(errors[0]);
  if (!first_unknown.empty() && !has_word(library.whole, first_unknown)) return false;
  if (next != Dialect::whole_library) return true;

  const auto lacks_a_header = [&](const std::string& error) {
    const std::string unknown = unknown_name_in(error);
    return unknown.empty()
               ? contains(error, "incomplete") || contains(error, "undefined template") ||
                     contains(error, "namespace")
               : has_word(library.whole, unknown);
  };
  return is_near_a_rare_name(errors[0], source, library) ||
         std::ranges::any_of(errors, lacks_a_header);
}

}  // namespace kata
