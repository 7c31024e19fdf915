#include <fmt/format.h>

#include <array>
#include <ctime>
#include <limits>

#include "course/solutions.hpp"
#include "course/store.hpp"
#include "files/errors.hpp"
#include "practice/advice.hpp"
#include "practice/commands.hpp"
#include "practice/statement.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Backups = std::map<int, fs::path>;

std::string time_written(const fs::path& file) {
  const std::time_t written = status_of_file(file).value_or(FileStatus{}).seconds;
  std::tm local{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%F %R", localtime_r(&written, &local));
  return text.data();
}

void list_backups(const Kata& kata, const Backups& backups) {
  if (backups.empty()) return show(paragraph(kata.name + " has no backups."));
  for (const auto& [number, file] : backups) {
    show(printable(fmt::format("{:3}  {}  {:>10}  {}\n", number, time_written(file),
                               counted(std::ssize(split(read_file(file), '\n')), "line"),
                               shown_path(file))));
  }
  show_next({{"reset " + kata.name + " --restore NUMBER", "brings one back"}});
}

const fs::path& backup_to_restore(const Kata& kata, const Backups& backups,
                                  std::optional<int> number) {
  if (backups.empty()) throw UsageError(kata.name + " has no backups: it has never been reset");
  if (!number) return backups.rbegin()->second;
  if (backups.contains(*number)) return backups.at(*number);
  throw UsageError(fmt::format("{0} has no backup {1}; see them with: {2} reset {0} --list",
                               kata.name, *number, command_name()));
}

void restore(const Workspace& workspace, const Kata& kata, const fs::path& backup) {
  const std::optional<fs::path> kept = replace_solution(workspace, kata, read_file(backup));
  make_current(workspace, kata);
  show(printable(
      fmt::format("Restored {} from {}\n", shown_path(kata.solution()), shown_path(backup))));
  if (kept && kept != backup) show(printable("What it held is in " + shown_path(*kept) + "\n"));
  show_next({next_step(Course(workspace))});
}

void begin_again(const Workspace& workspace, const Kata& kata, bool is_blank) {
  if (is_blank && (kata.entry->functions.size() > 1 || kata.entry->takes_a_solver()))
    throw UsageError(kata.name + " needs its stub; leave out --blank");
  const std::optional<fs::path> kept =
      replace_solution(workspace, kata, is_blank ? "" : read_file(kata.stub()));
  update_progress(workspace, [&](Progress& progress) {
    KataRecord& record = progress.katas[kata.name];
    record = {.passed = record.passed,
              .history = record.history,
              .interviewed_day = record.interviewed_day,
              .interview_number = record.interview_number};
  });
  make_current(workspace, kata, true);
  if (is_blank) show(paragraph(problem_statement(kata)) + '\n');
  show(printable(
      fmt::format("{} is {} now{}.\n", shown_path(kata.solution()), is_blank ? "blank" : "the stub",
                  Course(workspace).is_rewriting(kata) ? ", and your pass stands" : "")));
  std::vector<Step> steps{next_step(Course(workspace))};
  if (kept) {
    show(printable("Your code is kept in " + shown_path(*kept) + "\n"));
    steps.push_back({"reset " + kata.name + " --undo", "or bring your code back"});
  }
  show_next(steps);
}

int run_reset(const Arguments& arguments) {
  if (arguments.has("--undo") + arguments.has("--list") + arguments.has("--restore") +
          arguments.has("--blank") >
      1) {
    throw UsageError("give only one of --blank, --undo, --list and --restore");
  }
  const Workspace workspace = Workspace::open();
  const Kata& kata = chosen_kata(workspace, arguments);
  const Backups backups = backups_of(workspace, kata);
  const auto number = arguments.number("--restore", 1, std::numeric_limits<int>::max());
  if (arguments.has("--list")) {
    list_backups(kata, backups);
  } else if (arguments.has("--undo") || number) {
    restore(workspace, kata, backup_to_restore(kata, backups, number));
  } else {
    begin_again(workspace, kata, arguments.has("--blank"));
  }
  return kPassed;
}

}  // namespace

Command reset_command() {
  return {.name = "reset",
          .summary = "Write a kata again; your pass stands, and your code is kept",
          .parameters = {kata_parameter(),
                         {"--blank", "Begin from an empty file, as in an interview, not the stub"},
                         {"--undo", "Bring back the newest backup"},
                         {"--list", "List the backups"},
                         {"--restore", "Bring back the backup with this number", "NUMBER"}},
          .examples = {"reset scan --blank", "reset scan --undo"},
          .run = run_reset};
}

}  // namespace kata
