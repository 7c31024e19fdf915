#include "terminal/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "system/descriptor.hpp"
#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata {

Terminal Terminal::standard_output() {
  Terminal terminal;
  terminal.colours = is_a_terminal(kStandardOutput) && !environment_variable("NO_COLOR") &&
                     environment_variable("TERM") != "dumb";
  if (const auto window = window_of(kStandardOutput)) {
    terminal.width = std::clamp<std::size_t>(window->columns, 40, terminal.width);
    terminal.height = window->rows;
  }
  return terminal;
}

std::string Terminal::paint(Colour colour, std::string_view text) const {
  if (!colours) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

std::string command_name() {
  return shell_word(environment_variable("KATA_COMMAND").value_or("kata"));
}

}  // namespace kata
