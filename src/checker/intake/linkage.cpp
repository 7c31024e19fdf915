#include "intake/linkage.hpp"

#include <algorithm>
#include <set>

#include "entry_points/entry_point.hpp"
#include "intake/declarations.hpp"
#include "intake/refusal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Names = std::set<std::string>;

struct Linkage {
  Names declared;
  Names defined;
  Names headers;  // The local ones, without their folders.

  void add(const std::string& text) {
    std::vector<CodeToken> code;
    bool is_directive = false;
    for (const Token& token : lex(text)) {
      if (token.starts_line) is_directive = token.text == "#";
      if (!is_directive) code.push_back({token});
      if (is_directive && token.text.starts_with('"'))
        headers.insert(
            std::filesystem::path(replace_all(token.text, "\"", "")).filename().string());
    }
    const Outline outline = outline_of(code);
    for (const Declaration& function : outline.functions) declared.insert(function.name);
    for (const Definition& function : outline.definitions) defined.insert(function.name);
  }

  Names missing() const {
    Names names = declared;
    std::erase_if(names, [&](const std::string& name) { return defined.contains(name); });
    return names;
  }

  // The functions that make a file a solution of its own.
  Names ways_in() const {
    Names names = defined;
    std::erase_if(names, [](const std::string& name) {
      return name != "main" && std::ranges::none_of(all_entry_points(), [&](const auto& entry) {
               return entry.telltale() == name;
             });
    });
    return names;
  }
};

Linkage linkage_of(const std::vector<NamedText>& files) {
  Linkage linkage;
  for (const NamedText& file : files) linkage.add(file.text);
  return linkage;
}

bool overlap(const Names& some, const Names& others) {
  return std::ranges::any_of(some, [&](const std::string& name) { return others.contains(name); });
}

bool is_needed(const Linkage& other, bool is_a_headers_twin, const Linkage& so_far) {
  if (overlap(other.ways_in(), so_far.defined)) return false;
  const bool is_related = is_a_headers_twin || overlap(other.headers, so_far.headers);
  if (overlap(other.defined, so_far.missing())) return is_related || other.ways_in().empty();
  // It can hold only what is not seen here: variables, constructors and operators.
  return is_a_headers_twin ? !overlap(other.defined, so_far.defined)
                           : is_related && other.defined.empty();
}

}  // namespace

bool is_cpp(std::string_view path) {
  return is_one_of(lower_case(std::filesystem::path(path).extension().string()),
                   ".cpp .cc .cxx .c++ .cp .c");
}

bool may_need_linking(const std::vector<NamedText>& used) {
  return used.size() > 1 || !linkage_of(used).missing().empty();
}

const NamedText* next_to_link(const std::vector<NamedText>& used,
                              const std::vector<NamedText>& others) {
  const Linkage so_far = linkage_of(used);
  const NamedText* needed = nullptr;
  for (const NamedText& other : others) {
    if (std::ranges::count(used, other.path, &NamedText::path) > 0) continue;
    const bool is_a_headers_twin = std::any_of(used.begin() + 1, used.end(), [&](const auto& file) {
      return file.path.stem() == other.path.stem();
    });
    try {
      if (!is_needed(linkage_of({other}), is_a_headers_twin, so_far)) continue;
    } catch (const Refusal&) {
      continue;  // It could not be compiled, whoever's it is.
    }
    if (is_a_headers_twin) return &other;
    if (needed == nullptr) needed = &other;
  }
  return needed;
}

}  // namespace kata
