#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "command_line/command.hpp"
#include "files/errors.hpp"
#include "files/files.hpp"
#include "system/descriptor.hpp"
#include "system/interrupt.hpp"
#include "system/locations.hpp"
#include "system/process.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

void declare(CLI::App& app, const Command& command) {
  CLI::App* parser = app.add_subcommand(command.name, command.summary);
  if (!command.group.empty()) parser->group(command.group);
  for (const Parameter& parameter : command.parameters) {
    if (parameter.name.starts_with('-') && parameter.value.empty()) {
      parser->add_flag(parameter.name, parameter.help)->disable_flag_override();
    } else {
      parser->add_option(parameter.name, parameter.help)
          ->type_name(parameter.value)
          ->multi_option_policy(parameter.repeats ? CLI::MultiOptionPolicy::TakeAll
                                                  : CLI::MultiOptionPolicy::Throw)
          ->required(parameter.required);
    }
  }
  std::string examples = "Examples:";
  for (const std::string& example : command.examples) {
    examples += fmt::format("\n  {} {}", command_name(), example);
  }
  parser->footer(examples);
}

Arguments arguments_of(const CLI::App& parser, const Command& command) {
  std::map<std::string, std::vector<std::string>> values;
  for (const Parameter& parameter : command.parameters) {
    const CLI::Option* option = parser.get_option(parameter.name);
    if (option->count() > 0) values[parameter.name] = option->results();
  }
  return Arguments(values);
}

[[noreturn]] void hand_over(const Command& command, char** argv) {
  become(helper_program(command.program), argv);
  throw UsageError(
      fmt::format("{} is one of the class tools, which this copy of kata lacks; "
                  "build with the CMake preset `release`",
                  command.name));
}

void require_known_command(const std::vector<Command>& commands, char** argv) {
  const std::string_view name = argv[1];
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name && command.is_withheld) {
      throw UsageError(command.name + " is withheld from this handout: it needs a finished solver");
    }
    if (command.name == name && !command.program.empty()) hand_over(command, argv);
    if (command.name == name) return;
    names.push_back(command.name);
  }
  throw UsageError(
      fmt::format("there is no command '{}'; choose from {}", name, join(names, ", ")));
}

int parse_and_run(const std::vector<Command>& commands, int argc, char** argv) {
  const bool names_command = argc > 1 && argv[1][0] != '-';
  if (names_command) require_known_command(commands, argv);

  CLI::App app("Practise and grade N-Queens in C++.", command_name());
  app.set_version_flag("--version", "kata " KATA_VERSION);
  app.require_subcommand(0, 1);
  app.footer(fmt::format("Each command has examples: {} COMMAND --help", command_name()));
  for (const Command& command : commands) declare(app, command);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see {} {}--help", error.what(), command_name(),
                                 names_command ? std::string(argv[1]) + " " : ""));
  }
  for (const Command& command : commands) {
    const CLI::App* parser = app.get_subcommand(command.name);
    if (parser->parsed() && command.run) return command.run(arguments_of(*parser, command));
  }
  return commands.front().run(Arguments({}));
}

int complain(const std::exception& error, int status) {
  die_if_interrupted();
  std::fputs(("kata: " + printable(error.what()) + "\n").c_str(), stderr);
  return status;
}

}  // namespace

std::optional<std::string> Arguments::text(const std::string& name) const {
  return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<long long> Arguments::number(const std::string& name, long long least,
                                           long long most) const {
  if (!has(name)) return std::nullopt;
  const std::string& typed = values_.at(name).back();
  long long value = 0;
  const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
  if (error != std::errc() || end != typed.data() + typed.size() || value < least || value > most) {
    throw UsageError(
        fmt::format("{} must be a whole number from {} to {}, not '{}'", name, least, most, typed));
  }
  return value;
}

int run_command_line(const std::vector<Command>& commands, int argc, char** argv) {
  catch_interrupts();
  int status = kGraderError;
  try {
    status = parse_and_run(commands, argc, argv);
    if ((std::fflush(stdout) != 0 || std::ferror(stdout) != 0) && errno != EPIPE)
      throw_errno("cannot write the output");
  } catch (const UsageError& error) {
    status = complain(error, kWrongUsage);
  } catch (const std::exception& error) {
    status = complain(error, kGraderError);
  } catch (const Interrupted&) {
    std::fflush(stdout);
  }
  die_if_interrupted();
  return status;
}

}  // namespace kata
