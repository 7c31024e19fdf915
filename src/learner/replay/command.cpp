#include "replay/command.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <system_error>

#include "course/course.hpp"
#include "files/errors.hpp"
#include "files/files.hpp"
#include "katas/workspace.hpp"
#include "replay/json.hpp"
#include "replay/output.hpp"
#include "replay/subject.hpp"
#include "system/storage.hpp"
#include "terminal/console.hpp"
#include "text/text.hpp"

namespace kata::replay {
namespace {

constexpr int kLargestLine = 1'000'000;

void require_consistent(const Arguments& arguments) {
  if (arguments.has("FILE") && arguments.has("--reference")) {
    throw UsageError("give a FILE or --reference, not both");
  }
  if (arguments.has("--out") + arguments.has("--text") + arguments.has("--json") > 1) {
    throw UsageError("choose one of --out, --text and --json");
  }
  if (const auto file = arguments.text("FILE"); file && !fs::is_regular_file(*file)) {
    throw UsageError(fmt::format("there is no file '{}'", *file));
  }
  // The ending also keeps a slip from overwriting somebody's source.
  if (const auto out = arguments.text("--out");
      out && !out->ends_with(".html") && !out->ends_with(".htm")) {
    throw UsageError(fmt::format("--out takes a name that ends in .html, not '{}'", *out));
  }
}

Replay replay_for(const Arguments& arguments, const Workspace& workspace, const Kata& kata) {
  Options options{.n = arguments.number("-n", 1, kLargestSize),
                  .line = arguments.number("--line", 1, kLargestLine)};
  if (arguments.has("--reference")) return replay_reference(kata, options);
  if (const auto file = arguments.text("FILE")) return replay_file(kata, *file, options);
  if (const std::optional<Lead> lead = Course(workspace).lead(kata);
      lead && lead->line > 0 && !options.line)
    options.line = lead->line;
  return replay_solution(kata, options);
}

fs::path usual_page(const Workspace& workspace, const Replay& replay) {
  const std::string stem = replay.file.empty() ? "search" : fs::path(replay.file).stem().string();
  const std::string name = fmt::format("{}-{}-{}.html", replay.kata, stem, replay.n);
  return workspace.belongs_to_user ? workspace.state_dir() / "replays" / name : fs::path(name);
}

void write_page(const Replay& replay, const fs::path& path) {
  const std::string page = to_page(replay);
  try {
    write_file_atomically(path, page);
  } catch (const std::system_error& error) {
    throw UsageError(fmt::format("{}; choose another place with --out", error.what()));
  }
  show(fmt::format("{}Wrote {} {}. Open this in a browser:\n  {}\n", to_summary(replay),
                   counted(std::ssize(replay.steps), "step"), replay.occasion(),
                   printable(path.string())));
}

int run(const Arguments& arguments) {
  require_consistent(arguments);
  const Workspace workspace = Workspace::open();
  const Kata& kata = workspace.kata(arguments.text("KATA").value());
  try {
    const Replay replay = replay_for(arguments, workspace, kata);
    if (arguments.has("--json")) {
      show(to_json(replay));
    } else if (arguments.has("--text")) {
      show(to_table(replay));
    } else {
      const auto out = arguments.text("--out");
      write_page(replay, fs::absolute(out ? fs::path(*out) : usual_page(workspace, replay)));
    }
    return kPassed;
  } catch (const DoesNotCompile& error) {
    fmt::print(stderr, "There is nothing to replay until the file compiles. {}\n{}",
               printable(error.failure.message), indented(printable(error.failure.detail), "  "));
    return kNotPassed;
  } catch (const RecorderUnavailable& error) {
    throw std::runtime_error(fmt::format("stepping through code needs gdb, but {}", error.what()));
  }
}

}  // namespace
}  // namespace kata::replay

namespace kata {

Command replay_command() {
  return {
      .name = "replay",
      .summary = "Watch a search step by step: your own code, or the reference",
      .parameters =
          {{.name = "KATA", .help = "The kata's name, number or folder", .required = true},
           {"FILE", "The code to step through (default: your solution.cpp)"},
           {"--reference", "Step through the reference solution"},
           {"-n", "The board's size: up to 8, or 6 for your code (default: where it fails, or 4)",
            "N"},
           {"--line", "Mark this line of the source, and open at a step on it", "N"},
           {"--out", "Where to write the page", "FILE.html"},
           {"--text", "Print the dry-run table instead"},
           {"--json", "Print every step as JSON instead"}},
      .examples = {"replay sets", "replay bitmask --reference -n 6", "replay scan mine.cpp -n 5",
                   "replay sets --reference --text"},
      .run = replay::run};
}

}  // namespace kata
