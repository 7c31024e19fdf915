#include "compile/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>

#include "text/text.hpp"

namespace kata {
namespace {

std::vector<std::string> lines_printed_by(const Workbench& bench,
                                          const std::vector<std::string>& command) {
  const Finished run = bench.run_tool(command);
  if (!run.succeeded()) throw std::runtime_error(command[0] + " failed: " + run.err);
  return split(run.out, '\n');
}

}  // namespace

bool Symbol::is_own() const {
  if (contains(name, "nqueens_kata")) return false;
  if (!name.starts_with("_Z")) return !name.starts_with("__");
  // Past the marks for nested, local and const names comes the outermost namespace: St for std,
  // with abbreviations such as Sa for its commonest classes, or a length and a name.
  std::string_view scope = name;
  scope.remove_prefix(std::min(scope.find_first_not_of("_ZNKVROL"), scope.size()));
  if (scope.starts_with('S') || name == "_ZnwmPv" || name == "_ZdlPvS_") return false;
  scope.remove_prefix(std::min(scope.find_first_not_of("0123456789"), scope.size()));
  return !scope.starts_with("__gnu_") && !scope.starts_with("__gthread");
}

bool Symbol::is_destructor() const {
  return name.ends_with("D0Ev") || name.ends_with("D1Ev") || name.ends_with("D2Ev");
}

std::vector<Symbol> functions_in_library(const Workbench& bench) {
  // Not nm, which first loads every linker plug-in that is installed.
  std::vector<Symbol> functions;
  for (const std::string& line : lines_printed_by(bench, {"readelf", "-sW", bench.library()})) {
    if (!contains(line, " FUNC ") || contains(line, " UND ")) continue;
    std::istringstream fields(line);
    std::string number;
    Address start = 0;
    Address size = 0;
    fields >> number >> std::hex >> start >> std::setbase(0) >> size;
    if (size > 0) functions.push_back({start, start + size, line.substr(line.rfind(' ') + 1)});
  }
  std::ranges::sort(functions, {}, [](const Symbol& one) { return std::tie(one.start, one.name); });
  const auto is_alias = [](const Symbol& one, const Symbol& next) {
    return one.start == next.start;
  };
  functions.erase(std::unique(functions.begin(), functions.end(), is_alias), functions.end());
  return functions;
}

const Symbol* function_at(const std::vector<Symbol>& functions, Address address) {
  const auto found =
      std::partition_point(functions.begin(), functions.end(),
                           [&](const Symbol& symbol) { return symbol.end <= address; });
  return found != functions.end() && found->start <= address ? &*found : nullptr;
}

std::map<Address, std::string> references_in_library(const Workbench& bench,
                                                     const std::vector<Symbol>& functions) {
  std::map<Address, std::string> references;
  bool is_in_code = false;
  for (const std::string& line : lines_printed_by(bench, {"readelf", "-rW", bench.library()})) {
    if (line.starts_with("Relocation section")) is_in_code = contains(line, "'.rela.text");
    std::istringstream fields(line);
    Address place = 0;
    Address target = 0;
    std::string unused;
    std::string name;
    if (!is_in_code || !(fields >> std::hex >> place >> unused >> unused >> target >> name))
      continue;
    if (!name.starts_with('.') && (target == 0 || function_at(functions, target) != nullptr))
      references[place] = name;
  }
  return references;
}

std::map<Address, SourceLine> lines_at(const Workbench& bench, const Source& source,
                                       const std::vector<Address>& return_addresses) {
  const std::set<Address> addresses(return_addresses.begin(), return_addresses.end());
  if (addresses.empty()) return {};
  std::vector<std::string> command{"addr2line", "-e", bench.library()};
  // One less, because a return address may be the first of the next line.
  for (const Address address : addresses)
    command.push_back(fmt::format("{:#x}", std::max(address - 1, 0LL)));
  const std::vector<std::string> places = lines_printed_by(bench, command);
  std::map<Address, SourceLine> lines;
  auto address = addresses.begin();
  for (auto place = places.begin(); place != places.end() && address != addresses.end();
       ++place, ++address) {
    if (const auto line = parse_source_line(source, *place)) lines[*address] = *line;
  }
  return lines;
}

}  // namespace kata
