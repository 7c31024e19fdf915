#include "terminal/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "process/locations.hpp"
#include "text/text.hpp"

namespace kata {

Terminal Terminal::standard_output() {
  Terminal terminal;
  terminal.colours = isatty(STDOUT_FILENO) != 0 && !environment_variable("NO_COLOR") &&
                     environment_variable("TERM") != "dumb";
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    terminal.width = std::clamp<std::size_t>(size.ws_col, 40, terminal.width);
    terminal.height = size.ws_row;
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
