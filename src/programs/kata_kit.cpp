// kata-kit: makes the kit for checks. It is built early, so that it can work beside the launcher's
// build and not after it.
#include <cstdio>
#include <exception>

#include "kit/kit.hpp"

int main() try {
  kata::kit_for_checks(kata::Compiler::find());
} catch (const std::exception& error) {
  std::puts(error.what());  // For the log. The build goes on, and a check will meet this again.
}
