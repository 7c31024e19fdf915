// What the addresses in a built solution stand for, as binutils' readelf and addr2line tell it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "compile/library.hpp"
#include "compile/source_lines.hpp"

namespace kata {

// An offset into the solution's library.
using Address = long long;

struct Symbol {
  Address start = 0;
  Address end = 0;
  std::string name;  // Mangled.

  // Written by the learner, and not a part of the standard library or of our adapter?
  bool is_own() const;
  bool is_destructor() const;
};

// In rising order, without overlaps.
std::vector<Symbol> functions_in_library(const Workbench& bench);

// Null if none holds the address.
const Symbol* function_at(const std::vector<Symbol>& functions, Address address);

// The functions that the library's code calls, and the outside data that it uses, by the address of
// the instruction. A call of a function with internal linkage may be missing.
std::map<Address, std::string> references_in_library(const Workbench& bench,
                                                     const std::vector<Symbol>& functions);

// Of the given return addresses, those in the learner's files.
std::map<Address, SourceLine> lines_at(const Workbench& bench, const Source& source,
                                       const std::vector<Address>& return_addresses);

}  // namespace kata
