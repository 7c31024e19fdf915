// For unit tests: the syntax of a text.
#pragma once

#include "files/files.hpp"
#include "syntax/syntax.hpp"
#include "system/storage.hpp"

namespace kata::syntax {

inline Syntax syntax_of(std::string_view text) {
  const ScratchDir scratch;
  write_file(scratch.path() / "a.cpp", text);
  return Syntax(read_source(scratch.path() / "a.cpp"));
}

}  // namespace kata::syntax
