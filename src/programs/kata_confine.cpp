// kata-confine: restricts itself, then becomes the compiler or the solver process.
#include <cstdio>
#include <exception>

#include "sandbox/confine.hpp"
#include "system/confiner.hpp"

int main(int /*argc*/, char** argv) {
  try {
    kata::confine_and_run(argv + 1);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "kata-confine: %s\n", error.what());
  }
  return kata::kConfinerFailed;
}
