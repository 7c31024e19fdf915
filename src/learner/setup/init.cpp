// kata init
#include <fmt/format.h>

#include "files/errors.hpp"
#include "handout/handout.hpp"
#include "katas/workspace.hpp"
#include "request/client.hpp"
#include "rubric/scheme.hpp"
#include "setup/commands.hpp"
#include "system/locations.hpp"
#include "terminal/console.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Those that are named, and those of the rubric, which could not be read without them.
std::vector<Kata> chosen_katas(const Workspace& source, const Arguments& arguments) {
  std::optional<std::string> list = arguments.text("--kata");
  if (const auto rubric = arguments.text("--rubric")) {
    for (const AssignedKata& assigned : scheme_in(read_rubric_file(*rubric), source).katas)
      list = list.value_or("") + ',' + assigned.kata.name;
  }
  return list ? source.katas_in(*list) : source.katas;
}

int run_init(const Arguments& arguments) {
  const fs::path folder = arguments.text("DIR").value_or("");
  const bool is_handout = arguments.has("--handout");
  for (const std::string option : {"--withhold-fix", "--rubric"}) {
    if (arguments.has(option) && !is_handout) throw UsageError(option + " goes with --handout");
  }
  // A handout is made from the instructor's workspace, which may have katas of their own.
  const Workspace source = is_handout ? Workspace::open() : Workspace::at(data_dir());
  const std::vector<Kata> katas = chosen_katas(source, arguments);
  const std::optional<std::string> rubric = arguments.text("--rubric");
  FileTree files =
      is_handout ? handout_of(katas, rubric ? read_file(*rubric) : "") : fresh_workspace(katas);
  if (arguments.has("--withhold-fix")) {
    files[kFixWithheldFile] =
        "In this handout, `kata why` and `kata hint` show the faulty line, but not the fix.\n";
  }
  write_tree(files, folder);

  show(paragraph(fmt::format("Made a {} with {} in {}.", is_handout ? "handout" : "workspace",
                             counted(std::ssize(katas), "kata"), folder.string())));
  if (is_handout) {
    show(paragraph(
        "It holds no solutions, but this project's references are public, as are many others."));
  }
  const std::string program = command_name() == "kata" ? "kata" : "./kata";
  show(fmt::format(
      "Next: cd {} && {}\n", printable(shell_word(folder.string())),
      is_handout ? "git init && git add -A && git commit -m 'Starter code'" : program + " start"));
  return kPassed;
}

}  // namespace

Command init_command() {
  return {
      .name = "init",
      .summary = "Make a fresh workspace, or a starter repository for a class",
      .parameters = {{"DIR", "A new or empty folder", "", true},
                     {"--handout", "For students: no solutions, and solution.cpp tracked"},
                     {"--withhold-fix", "In it, `why` and `hint` show the line but not the fix"},
                     {"--rubric", "It carries this, so that students can see their marks", "FILE"},
                     {"--kata", "The katas, separated by commas (default: the rubric's, or all)",
                      "KATAS"}},
      .examples = {"init ~/queens", "init homework --handout --kata scan,sets"},
      .run = run_init};
}

}  // namespace kata
