#include "export/command.hpp"

#include <fmt/format.h>

#include "export/one_file.hpp"
#include "files/errors.hpp"
#include "intake/refusal.hpp"
#include "practice/target.hpp"
#include "request/client.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string exported(const Target& target) try {
  return as_one_file(read_source(target.file), target.kata.entry->functions.front());
} catch (const Refusal& refusal) {
  throw UsageError(fmt::format("{}: {}", target.file.string(), refusal.what()));
}

// A judge site opens namespace std before the file, where a name of the learner's may then clash.
Report checked_as_there(const Kata& kata, const std::string& text) {
  const ScratchDir folder;
  const fs::path file = folder.path() / "export.cpp";
  write_file(file, "#include <bits/stdc++.h>\nusing namespace std;\n" + text);
  return check({.kata = kata, .file = file, .own_signature = true});
}

// A judge site takes any approach.
bool has_right_answers(const Report& report) {
  return report.verdict == Verdict::passed || report.verdict == Verdict::wrong_technique;
}

std::string remark_on(const Report& report, const EntryPoint& entry) {
  if (has_right_answers(report)) {
    return entry.leetcode_number == 0
               ? "Its answers are right. LeetCode does not have this problem."
               : fmt::format("Its answers are right. Paste it into LeetCode's problem {}.",
                             entry.leetcode_number);
  }
  const CheckResult* failure = report.first_failure();
  if (failure == nullptr) return join(report.notes, " ");
  const std::string message = failure->message;
  if (report.verdict != Verdict::compile_error) return "It does not pass. " + message;
  // The line's number would be of the text that was checked.
  const std::size_t words = message.starts_with("Error on line") ? message.find(": ") + 2 : 0;
  return "It does not compile after `using namespace std;`, as LeetCode has it: " +
         message.substr(words);
}

int run_export(const Arguments& arguments) {
  const Workspace workspace = Workspace::open();
  const Target target = chosen_target(workspace, arguments);
  const EntryPoint& entry = *target.kata.entry;
  if (entry.functions.size() > 1 || entry.takes_a_solver())
    throw UsageError(target.kata.name + " is no judge site's problem, so it has no export");
  if (target.is_stub()) {
    throw UsageError(fmt::format("there is no code to export yet; begin with: {} start {}",
                                 command_name(), target.kata.name));
  }
  const std::string text = exported(target);
  const Report report = checked_as_there(target.kata, text);
  // On a terminal it is to be read, and in a file or a pipe to be compiled.
  show(is_a_terminal(kStandardOutput) ? printable(text) : text);
  fmt::print(stderr, "{}", paragraph(remark_on(report, entry)));
  return has_right_answers(report) ? kPassed : exit_status_of(report.verdict);
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "Print your solution in a class Solution, to paste into LeetCode",
          .parameters = {kata_parameter(),
                         {"FILE", "The C++ file (default: the kata's solution.cpp)"},
                         {"--reference", "Export the kata's reference solution"}},
          .examples = {"export", "export scan > for_leetcode.cpp"},
          .run = run_export};
}

}  // namespace kata
