#include "intake/source.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "files/files.hpp"
#include "intake/encoding.hpp"
#include "intake/linkage.hpp"
#include "intake/prose.hpp"
#include "intake/refusal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// What web pages, slides and word processors put in place of ASCII.
std::string without_typography(const std::string& text) {
  static const std::map<std::string, std::string> kPlain{
      {"\u00A0", " "},
      {"\u2002", " "},
      {"\u2003", " "},
      {"\u2007", " "},
      {"\u2009", " "},
      {"\u202F", " "},
      {"\u3000", " "},
      {"\u200B", ""},
      {"\u200C", ""},
      {"\u200D", ""},
      {"\u200E", ""},
      {"\u2060", ""},
      {"\uFEFF", ""},
      {"\u00AD", ""},
      {"\u2018", "'"},
      {"\u2019", "'"},
      {"\u201C", "\""},
      {"\u201D", "\""},
      {"\u2212", "-"},
      {"\u2013", "-"},
      // The quotes and the dash of Windows-1252, which decode() takes for Latin-1.
      {"\xC2\x91", "'"},
      {"\xC2\x92", "'"},
      {"\xC2\x93", "\""},
      {"\xC2\x94", "\""},
      {"\xC2\x96", "-"}};
  std::vector<Replacement> edits;
  for (const Token& token : lex(text)) {
    if (token.kind != Token::Kind::foreign || !kPlain.contains(token.text)) continue;
    edits.push_back({token.offset, token.text.size(), kPlain.at(token.text)});
  }
  return with_replacements(text, edits);
}

std::string read_text(const fs::path& file, const fs::path& stand_in = {}) {
  const std::string bytes = read_file(stand_in.empty() ? file : stand_in, kLargestSourceBytes + 1);
  if (bytes.size() > kLargestSourceBytes) {
    throw Refusal(file.filename().string() + " is larger than the limit of " +
                  std::to_string(kLargestSourceBytes >> 10) +
                  " KB; hand in the solution's source alone.");
  }
  return without_typography(decode(bytes));
}

// The words of a directive after its '#'.
class Directive {
 public:
  explicit Directive(std::span<const Token> tokens) : tokens_(tokens) {}

  std::string_view operator[](std::size_t index) const {
    return index + 1 < tokens_.size() ? std::string_view(tokens_[index + 1].text) : "";
  }
  std::span<const Token> tokens() const { return tokens_; }

  // Optimising would delete an endless loop and blur the counts of lines, a #line would move the
  // learner's line numbers, and the debug containers cannot be mixed with the host's.
  bool disturbs_grading() const {
    const auto& self = *this;
    const bool is_pragma = self[0] == "pragma" && (self[2] == "optimize" || self[2] == "target");
    const bool is_debug = self[0] == "define" && self[1].starts_with("_GLIBCXX_DEBUG");
    return is_pragma || is_debug || self[0] == "line";
  }

 private:
  std::span<const Token> tokens_;
};

// Of the #if groups that are open, which are known to be skipped?
class Conditions {
 public:
  void follow(const Directive& directive) {
    if (directive[0].starts_with("if")) {
      if (skipped_.size() == kDeepestNesting) {
        throw Refusal("The file nests #if deeper than the limit of " +
                      std::to_string(kDeepestNesting) + ".");
      }
      skipped_.push_back(directive[0] == "if" && directive[1] == "0" && directive[2].empty());
    } else if (directive[0].starts_with("el") && any_open()) {
      skipped_.back() = false;
    } else if (directive[0] == "endif" && any_open()) {
      skipped_.pop_back();
    }
  }
  bool any_open() const { return !skipped_.empty(); }
  bool skipping() const { return std::count(skipped_.begin(), skipped_.end(), true) > 0; }

 private:
  std::vector<bool> skipped_;
};

class SourceReader {
 public:
  explicit SourceReader(fs::path header_root) : header_root_(std::move(header_root)) {}

  // Returns the name of the file's copy.
  std::string add(const fs::path& file, const fs::path& stand_in = {}) {
    for (const SourceFile& known : source_.files) {
      if (fs::equivalent(known.original, file)) return known.copy_name;
    }
    const std::size_t index = source_.files.size();
    if (index > kMostLocalHeaders) {
      throw Refusal("The file includes more than " + std::to_string(kMostLocalHeaders) +
                    " local headers.");
    }
    source_.files.push_back(
        {file, index == 0 ? "solution.cpp" : "local-" + std::to_string(index) + ".cpp"});
    std::string text = read_text(file, stand_in);
    if (index == 0) text = without_prose(text, source_.notes);
    texts_.push_back({file, text});
    const std::vector<Replacement> edits = scan(lex(text), index);
    source_.files[index].text = with_replacements(text, edits);
    follow_edits(edits, index);
    return source_.files[index].copy_name;
  }

  void add_linked_files() {
    source_.tokens_in_first_unit = source_.code.size();
    if (!may_need_linking(texts_)) return;
    const std::vector<NamedText> others = neighbours();
    std::vector<std::string> names;
    while (const NamedText* next = next_to_link(texts_, others)) {
      const std::size_t index = source_.files.size();
      add(next->path);
      if (index == source_.files.size()) break;  // Another name for a file that is there.
      source_.files[index].is_compiled_apart = true;
      names.push_back(next->path.filename().string());
    }
    if (!names.empty())
      source_.notes.push_back("Compiled and linked with " + join(names, ", ") + '.');
  }

  Source take() { return std::move(source_); }

 private:
  // The sources beside the file and its headers.
  std::vector<NamedText> neighbours() const {
    std::set<fs::path> paths;
    for (const SourceFile& file : source_.files) {
      std::error_code unlisted;
      const fs::path folder = file.original.parent_path();
      for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, unlisted)) {
        const fs::path path = folder / entry.path().filename();
        if (is_cpp(path.string()) && may_read(path)) paths.insert(path);
      }
    }
    std::vector<NamedText> found;
    if (paths.size() > kMostNeighbours) return found;
    for (const fs::path& path : paths) {
      try {
        found.push_back({path, read_text(path)});
      } catch (const std::runtime_error&) {
        continue;  // What cannot be read is no part of this submission.
      }
    }
    return found;
  }

  // Moves the file's tokens to where they are in the edited text.
  void follow_edits(const std::vector<Replacement>& edits, std::size_t file) {
    auto edit = edits.begin();
    std::size_t shift = 0;  // Wraps round when it is negative.
    for (CodeToken& at : source_.code) {
      if (at.file != file) continue;
      for (; edit != edits.end() && edit->offset < at.token.offset; ++edit)
        shift += edit->text.size() - edit->length;
      at.token.offset += shift;
    }
  }

  std::vector<Replacement> scan(const std::vector<Token>& tokens, std::size_t file) {
    std::vector<Replacement> edits;
    for (auto line = tokens.begin(); line != tokens.end();) {
      const auto end =
          std::find_if(line + 1, tokens.end(), [](const Token& t) { return t.starts_line; });
      if (line->text == "#") {
        follow(Directive({line, end}), file, edits);
      } else if (!conditions_.skipping()) {
        for (; line != end; ++line) source_.code.push_back({*line, file, conditions_.any_open()});
      }
      line = end;
    }
    return edits;
  }

  void follow(const Directive& directive, std::size_t file, std::vector<Replacement>& edits) {
    conditions_.follow(directive);
    if (conditions_.skipping()) return;
    const std::span<const Token> tokens = directive.tokens();
    if (directive.disturbs_grading()) {
      // Becomes a pragma that means nothing, which keeps its text and any comment that it opens.
      edits.push_back({tokens[1].offset, 0, "pragma ignored "});
    } else if (directive[0] == "define" && tokens.size() > 2 &&
               tokens[2].kind == Token::Kind::word) {
      source_.macros.insert(tokens[2].text);
      for (const Token& token : tokens.subspan(2)) source_.words_in_macros.insert(token.text);
    } else if (directive[0] == "include" && tokens.size() > 2) {
      include(tokens.subspan(2), file, edits);
    }
  }

  void include(std::span<const Token> target, std::size_t file, std::vector<Replacement>& edits) {
    std::string quoted_name;
    for (const Token& token : target) quoted_name += token.text;
    if (quoted_name.size() < 3) return;
    const std::string name = replace_all(quoted_name.substr(1, quoted_name.size() - 2), "\\", "/");
    const fs::path header = source_.files[file].original.parent_path() / name;
    if (quoted_name[0] == '"' && may_read(header)) {
      edits.push_back({target[0].offset, target[0].text.size(), '"' + add(header) + '"'});
      return;
    }
    source_.system_headers.insert(name);
    if (contains(quoted_name, "\\")) {  // <bits\stdc++.h>, as Windows takes it.
      const std::size_t end = target.back().offset + target.back().text.size();
      edits.push_back({target[0].offset, end - target[0].offset, '<' + name + '>'});
    }
  }

  bool may_read(const fs::path& header) const {
    std::error_code ignored;
    if (!fs::is_regular_file(header, ignored)) return false;
    if (header_root_.empty()) return true;
    return *fs::canonical(header).lexically_relative(fs::canonical(header_root_)).begin() != "..";
  }

  fs::path header_root_;
  Conditions conditions_;
  Source source_;
  std::vector<NamedText> texts_;  // As they were before the edits.
};

}  // namespace

bool Source::mentions(std::string_view text) const {
  return words_in_macros.contains(std::string(text)) ||
         std::any_of(code.begin(), code.end(),
                     [&](const CodeToken& at) { return at.token.text == text; });
}

bool Source::mentions_any(std::initializer_list<std::string_view> texts) const {
  return std::any_of(texts.begin(), texts.end(), [&](auto text) { return mentions(text); });
}

std::string Source::fingerprint() const {
  std::string all;
  for (const SourceFile& file : files) all += file.text + '\0';
  return kata::fingerprint(all);
}

Source read_source(const fs::path& file, const fs::path& header_root, const fs::path& stand_in) {
  SourceReader reader(header_root);
  reader.add(file, stand_in);
  reader.add_linked_files();
  return reader.take();
}

std::string source_fingerprint(const fs::path& file) {
  try {
    return read_source(file).fingerprint();
  } catch (const std::runtime_error&) {
    return {};
  }
}

}  // namespace kata
