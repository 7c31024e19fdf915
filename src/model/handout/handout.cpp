#include "handout/handout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "handout/last_hint.hpp"
#include "nqueens/oracle.hpp"
#include "nqueens/search_tree.hpp"
#include "system/locations.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr const char* kStoredTree = "reference/stored_tree.cpp";

bool matches(const std::string& path, std::initializer_list<const char*> patterns) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const char* pattern) { return fits_pattern(path, pattern); });
}

// Tests, tools and pages are out unless named here, so that a new one cannot leak by default.
bool is_withheld(const std::string& path) {
  if (matches(path, {"tests/suites/*", "tools/install-packages", "docs/practising.md",
                     "docs/interview.md", "docs/replay.md", "docs/why.md", "docs/marks.md",
                     "docs/installing.md", "docs/editors.md"})) {
    return false;
  }
  return path.starts_with(KATA_MODULE_DIR "/stand_ins/") ||
         matches(path, {"tests/*", "tools/*", "docs/*", "examples/*", "pyproject.toml",
                        "*_test.cpp", "katas/*/reference*"});
}

// Fails for a solver that is not there, so that one cannot slip in by moving.
void remove_solvers(FileTree& files) {
  for (const char* solver : {"reference/oracle.cpp", "reference/search_tree.cpp",
                             "reference/counter/*", "src/*/solve/command.cpp"}) {
    if (std::erase_if(files, [&](const auto& file) { return matches(file.first, {solver}); }) == 0)
      throw std::runtime_error(fmt::format("there is no {} to withhold", solver));
  }
}

// The format is described in stand_ins/stored_tree.cpp.
std::string stored_nodes() {
  constexpr std::size_t kLineLength = 96;
  std::string text;
  for (int n = 0; n <= nqueens::kLargestOracleSize; ++n) {
    std::string nodes;
    nqueens::walk_search_tree(n, [&](const nqueens::Placement& node) {
      if (!node.empty()) nodes += fmt::format("{}{}", node.size() - 1, node.back());
      return true;
    });
    text += fmt::format("// n = {}\n", n);
    for (std::size_t at = 0; at < nodes.size(); at += kLineLength) {
      text += '"' + nodes.substr(at, kLineLength) + "\"\n";
    }
    text += nodes.empty() ? "\"\",\n" : ",\n";
  }
  return fmt::format(R"(// Written by `kata init --handout`, for stored_tree.cpp.
#include <array>
#include <string_view>

namespace nqueens {{

std::string_view stored_nodes(int n) {{
  static const std::array kNodes{{
{}  }};
  return kNodes.at(n);
}}

}}  // namespace nqueens
)",
                     text);
}

// A link to something that was left out becomes plain text that says so.
std::string without_dead_links(const std::string& page, const fs::path& folder,
                               const FileTree& files) {
  static const std::regex link(R"(!?\[([^\]\[]*)\]\(([^):# ]+)(#[^) ]*)?\))");
  std::string text;
  auto rest = page.cbegin();
  for (std::smatch found; std::regex_search(rest, page.cend(), found, link);) {
    const bool is_there = files.contains((folder / found.str(2)).lexically_normal());
    text += found.prefix().str() + (is_there ? found.str() : found.str(1) + " (withheld)");
    rest = found[0].second;
  }
  return text.append(rest, page.cend());
}

std::string front_page(const std::string& form, const std::vector<Kata>& katas) {
  std::vector<std::string> rows;
  rows.reserve(katas.size());
  for (const Kata& kata : katas) {
    rows.push_back(fmt::format("| [{0}]({1}README.md) | {2} | `{1}solution.cpp` |", kata.name,
                               folder_of(kata), replace_all(kata.summary, "|", "\\|")));
  }
  return replace_all(replace_all(form, "@FIRST@", katas.front().name), "@KATAS@", join(rows, "\n"));
}

}  // namespace

FileTree without_solutions(const std::vector<Kata>& katas) {
  FileTree files = fresh_workspace(katas);
  files[kStoredTree] = files.at(KATA_MODULE_DIR "/stand_ins/stored_tree.cpp");
  files["reference/stored_nodes.cpp"] = stored_nodes();
  for (auto& [path, content] : files) {
    if (matches(path, {"katas/*/kata.toml"})) content = without_last_hint(content);
  }
  remove_solvers(files);
  std::erase_if(files, [](const auto& file) { return is_withheld(file.first); });
  return files;
}

FileTree handout_of(const std::vector<Kata>& katas, const std::string& rubric) {
  FileTree files = without_solutions(katas);
  const fs::path forms = data_dir() / KATA_MODULE_DIR / "stand_ins";
  const std::string on_marks = rubric.empty() ? "" : read_file(forms / "your_mark.md.in") + '\n';
  files["README.md"] =
      front_page(replace_all(read_file(forms / "README.md.in"), "@MARK@\n", on_marks), katas);
  if (!rubric.empty()) files["rubric.toml"] = rubric;
  files[".gitignore"] = replace_all(files.at(".gitignore"), "/katas/*/solution.cpp\n", "");
  for (const Kata& kata : katas) files[folder_of(kata) + "solution.cpp"] = read_file(kata.stub());
  for (auto& [path, content] : files) {
    if (path.ends_with(".md"))
      content = without_dead_links(content, fs::path(path).parent_path(), files);
  }
  return files;
}

Command unless_withheld(Command command) {
  if (!fs::exists(data_dir() / kStoredTree)) return command;
  return {.name = command.name, .summary = "Withheld from this handout", .is_withheld = true};
}

}  // namespace kata
