// kata-prepare: intake, for plain CMake. It reads choice.txt in the current folder, whose lines are
// the entry point, the file and that folder. On Windows, arguments would not come in UTF-8.
#include <cstdlib>
#include <iostream>

#include "files/files.hpp"
#include "intake/refusal.hpp"
#include "linked/prepare.hpp"
#include "text/text.hpp"

int main() {
  std::vector<std::string> choice;
  try {
    choice = kata::split(kata::replace_all(kata::read_file("choice.txt"), "\r", ""), '\n');
    kata::prepare(choice.at(0), choice.at(1), choice.at(2));
    return EXIT_SUCCESS;
  } catch (const kata::Refusal& refusal) {
    std::cerr << choice[1] << ':' << refusal.line.value_or(1)
              << ": error: " << kata::printable(refusal.what()) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return EXIT_FAILURE;
}
