#include <fmt/format.h>

#include "files/errors.hpp"
#include "setup/commands.hpp"
#include "system/locations.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string case_for(const Command& command) {
  std::vector<std::string> options;
  std::vector<std::string> positionals;
  std::vector<std::string> takes;
  for (const Parameter& parameter : command.parameters) {
    const bool is_option = parameter.name.starts_with('-');
    (is_option ? options : positionals).push_back(parameter.name);
    if (is_option && !parameter.value.empty()) {
      takes.push_back(fmt::format("[{}]={}", parameter.name, shell_word(parameter.value)));
    }
  }
  return fmt::format("    {}) options=({}) positionals=({}) takes=({}) ;;\n", command.name,
                     join(options, " "), join(positionals, " "), join(takes, " "));
}

std::string script_for(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    cases += case_for(command);
  }
  return replace_all(read_file(data_dir() / KATA_MODULE_DIR / "completion.bash"), "# @COMMANDS@",
                     fmt::format("commands=({})\n  case ${{COMP_WORDS[1]}} in\n{}  esac",
                                 join(names, " "), cases));
}

}  // namespace

Command completion_command(std::vector<Command> others) {
  Command command{.name = "completion",
                  .summary = "Print the script for bash's tab completion",
                  .examples = {"completion > ~/.local/share/bash-completion/completions/kata"}};
  others.push_back(command);
  command.run = [commands = std::move(others)](const Arguments&) {
    show(script_for(commands));
    return kPassed;
  };
  return command;
}

}  // namespace kata
