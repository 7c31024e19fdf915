// The compiler that solutions are built with.
#pragma once

#include <string>
#include <vector>

#include "system/process.hpp"

namespace kata {

struct Compiler {
  // `wanted`, else $KATA_CXX, else g++, else clang++. Throws if there is none.
  static fs::path locate(const std::string& wanted);

  // The same, once it has said what it is.
  static Compiler find(const std::string& wanted = {});

  fs::path program;
  std::string version_text;  // All that --version prints.
  bool is_clang = false;

  int major_version() const;  // 0 if it states none.
  std::string name() const;   // "g++ 12.2.0".
};

}  // namespace kata
