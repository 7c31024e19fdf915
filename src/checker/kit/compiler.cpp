#include "kit/compiler.hpp"

#include <cctype>

#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string version_in(const std::string& text) {
  for (const std::string& word : split(text.substr(0, text.find('\n')), ' ')) {
    if (!word.empty() && std::isdigit(word[0]) != 0 && contains(word, "."))
      return word.substr(0, word.find_first_not_of("0123456789."));
  }
  return {};
}

}  // namespace

fs::path Compiler::locate(const std::string& wanted) {
  const std::string named = wanted.empty() ? environment_variable("KATA_CXX").value_or("") : wanted;
  std::optional<fs::path> program = find_program(named.empty() ? "g++" : named);
  if (!program && named.empty()) program = find_program("clang++");
  if (!program) {
    throw std::runtime_error(named.empty() ? "there is no C++ compiler; install g++"
                                           : "cannot find the compiler " + named);
  }
  return *program;
}

Compiler Compiler::find(const std::string& wanted) {
  const fs::path program = locate(wanted);
  const Finished version = run_to_end(tool_process({program, "--version"}, "/"), Seconds(120));
  if (!version.succeeded())
    throw std::runtime_error(program.string() + " --version failed: " + version.err);
  return {program, version.out, contains(version.out, "clang")};
}

int Compiler::major_version() const { return std::atoi(version_in(version_text).c_str()); }

std::string Compiler::name() const {
  const std::string version = version_in(version_text);
  return (is_clang ? "clang" : "g++") + (version.empty() ? "" : ' ' + version);
}

}  // namespace kata
