#include "terminal/console.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "system/interrupt.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {

void show(std::string_view text) {
  // A reader that has gone, as `| head` does, has seen enough.
  if (!write_all(kStandardOutput, text) && errno != EPIPE) throw_errno("cannot write the output");
}

std::string paragraph(std::string_view sentences, std::string_view margin) {
  const std::size_t width = Terminal::standard_output().width - margin.size();
  return indented(wrapped(printable(sentences), width), margin);
}

bool input_arrives(Seconds patience) { return wait_for_input({kStandardInput}, patience)[0]; }

std::optional<std::string> read_line() {
  constexpr std::size_t kLongestLine = 1 << 16;
  std::string line;
  // A byte at a time: input held in a buffer of ours would be hidden from input_arrives().
  while (!line.ends_with('\n') && line.size() < kLongestLine) {
    if (input_arrives(Seconds(0.25)) && !append_available(kStandardInput, line, 1)) break;
  }
  // A terminal echoes the Enter key, but not Ctrl-D, and a pipe echoes nothing.
  if (!line.ends_with('\n') || !is_a_terminal(kStandardInput)) show("\n");
  if (line.empty()) return std::nullopt;
  return std::string(trim(line));
}

std::optional<std::string> ask(std::string_view prompt) {
  show(Terminal::standard_output().paint(Colour::bold, prompt) + " ");
  return read_line();
}

std::optional<bool> confirm(std::string_view question, bool usual) {
  while (const auto typed = ask(fmt::format("{} [{}]", question, usual ? "Y/n" : "y/N"))) {
    const std::string answer = lower_case(*typed);
    if (answer.empty()) return usual;
    if (answer == "y" || answer == "yes") return true;
    if (answer == "n" || answer == "no") return false;
  }
  return std::nullopt;
}

}  // namespace kata
