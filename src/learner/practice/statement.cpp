#include "practice/statement.hpp"

#include <algorithm>

#include "files/files.hpp"
#include "text/text.hpp"

namespace kata {

std::string problem_statement(const Kata& kata, bool is_first_round) {
  const std::string stub = replace_all(read_file(kata.stub()), "\r\n", "\n");
  // The entry point is the stub's last paragraph: its comment, signature and a body that throws.
  const std::size_t gap = stub.rfind("\n\n");
  std::string contract;
  std::string signature;
  for (const std::string& line : split(stub.substr(gap == std::string::npos ? 0 : gap + 2), '\n')) {
    if (contains(line, "NOLINT") || contains(line, "kata's rule")) continue;
    if (line.starts_with("//")) {
      // Sentences are joined, to be wrapped afresh; examples are indented, and keep their lines.
      const std::string text = line.substr(std::min<std::size_t>(3, line.size()));
      contract += text.empty() ? "\n\n" : text.starts_with(' ') ? text + "\n" : text + " ";
    } else if (!signature.ends_with('{')) {
      signature += trim(replace_all(line, "[[maybe_unused]] ", ""));
    }
  }
  std::string text = "Write " + replace_all(replace_all(signature, " {", ""), "std::", "") +
                     "\n\n" + std::string(trim(replace_all(contract, " \n", "\n")));
  const auto& rule = kata.requirement;
  const bool any_search_will_do =
      is_first_round && rule && rule->least == Search::scan && !rule->iterative;
  if (rule && !any_search_will_do) text += "\n\n" + rule->must_use;
  return text;
}

}  // namespace kata
