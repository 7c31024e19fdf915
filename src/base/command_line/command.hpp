// A subcommand, described as data. Each module offers its own, and only command_line.cpp pays for
// compiling the parser.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace kata {

// What was typed, by Parameter::name.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>> values)
      : values_(std::move(values)) {}

  bool has(const std::string& name) const { return values_.contains(name); }
  std::optional<std::string> text(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;  // Of an option that repeats.

  // Throws a UsageError that names the range if the value is not a whole number within it.
  std::optional<long long> number(const std::string& name, long long least, long long most) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Parameter {
  std::string name;  // "KATA" is positional; "--json" and "-n" are options.
  std::string help;
  std::string value;  // What an option takes, such as "FILE". Empty for a flag.
  bool required = false;
  bool repeats = false;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  std::vector<std::string> examples;  // Each without the program's name: "check scan --json".
  std::function<int(const Arguments&)> run;
  // Instead of `run`: the program in libexec that is handed the whole command line.
  std::string program;
  // Instead of either: a handout lacks what it needs, and it only says so.
  bool is_withheld = false;
  std::string group;  // Its heading in the help.
};

// Parses, runs one command (the first, if none is named) and returns the exit status. An error
// becomes one line on standard error, and an interrupt unwinds before it ends the process.
int run_command_line(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace kata
