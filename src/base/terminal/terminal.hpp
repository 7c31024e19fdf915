// What standard output can show. Colour appears only on a terminal, and never with NO_COLOR.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kata {

enum class Colour { bold = 1, dim = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Terminal {
  bool colours = false;
  std::size_t width = 100;
  std::size_t height = 0;  // 0 if there is no limit.

  // A default Terminal instead gives plain text, as for a file.
  static Terminal standard_output();

  std::string paint(Colour colour, std::string_view text) const;
};

// What the user typed to run us, for the commands we suggest: "./kata" or "kata".
std::string command_name();

}  // namespace kata
