#include "replay/subject.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>

#include "files/errors.hpp"
#include "katas/workspace.hpp"
#include "replay/narration.hpp"
#include "replay/recorder.hpp"
#include "replay/walk.hpp"
#include "replay/wrong_step.hpp"
#include "request/client.hpp"
#include "system/storage.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

namespace kata::replay {
namespace {

constexpr int kUsualSize = 4;

// The search that the kata teaches, where the ground truth can walk it.
std::optional<Approach> approach_of(const Kata& kata) {
  const EntryPoint& entry = *kata.entry;
  if (entry.replayed != Replayed::whole_tree) return std::nullopt;
  if (entry.sizing.value().task == nqueens::Task::count) return Approach::count;
  if (!kata.requirement || kata.requirement->iterative) return std::nullopt;
  if (kata.requirement->symmetry) return Approach::mirror;
  for (const Approach approach : kComparedApproaches) {
    if (name_of(approach) == name_of(kata.requirement->least)) return approach;
  }
  return std::nullopt;
}

bool is_a_search(const Kata& kata) { return kata.entry->replayed != Replayed::failing_call; }

Reproduction plain_call(const Kata& kata, int n) {
  if (!is_a_search(kata)) {
    throw UsageError(
        fmt::format("{} has no search of queens to replay, only a call that fails its check; try "
                    "{} replay scan",
                    kata.name, command_name()));
  }
  return call_for_size(*kata.entry, n);
}

void require_steppable(int n, const std::string& what) {
  if (n <= kLargestSteppedSize) return;
  throw UsageError(fmt::format("{} is replayed line by line, for which the limit is n = {}, not {}",
                               what, kLargestSteppedSize, n));
}

Replay finished(Replay replay, const Kata& kata) {
  replay.kata = kata.name;
  if (!replay.has_board && is_a_search(kata) && !replay.steps.empty()) {
    replay.notes.emplace_back(
        "No grid, placement array or masks were recognised among the variables, so there is no "
        "board: the replay shows lines, variables and calls.");
  }
  narrate(replay);
  return replay;
}

Replay walked(const Kata& kata, Approach approach, int n, const std::string& why) {
  Replay replay = walk(approach, n);
  replay.notes.push_back(why);
  return finished(std::move(replay), kata);
}

MaySkip may_skip_in(const Kata& kata) {
  if (kata.entry->replayed != Replayed::whole_tree) return MaySkip::anything;
  return approach_of(kata) == Approach::mirror ? MaySkip::mirror_images : MaySkip::nothing;
}

void add_findings(const Report& report, const Reproduction& calls, const Kata& kata,
                  Replay& replay) {
  if (!calls.earlier.empty()) {
    replay.notes.push_back(
        fmt::format("The fault needs earlier calls, so n = {} ran first, in the same process.",
                    fmt::join(calls.earlier, ", ")));
  }
  const CheckResult* failure = report.first_failure();
  if (failure == nullptr || report.verdict == Verdict::grader_error) return;
  replay.notes.push_back(
      fmt::format("`{} check` says: {}", command_name(), report.message_with_cause(*failure)));
  // Any other detail is the learner's own source, which is in view already.
  if (report.verdict == Verdict::wrong_answer) replay.check_detail = failure->detail;
  const bool has_a_wrong_call = report.verdict != Verdict::wrong_technique && report.reproduction;
  if (has_a_wrong_call && replay.has_board) {
    replay.wrong_step = first_wrong_step(replay, may_skip_in(kata));
  }
  if (report.verdict == Verdict::wrong_answer && has_a_wrong_call && replay.has_board &&
      !replay.wrong_step) {
    replay.notes.emplace_back(
        failure->n == replay.n
            ? "No wrong move shows on the board: look at how the answer is built and returned."
            : "No wrong move shows on the board at this size.");
  }
}

// Nothing if `unless_unstarted` is set and the file is still a stub.
std::optional<Replay> replay_checked(const Kata& kata, const fs::path& file, std::optional<int> n,
                                     bool unless_unstarted) {
  if (kata.entry->takes_a_solver())
    throw UsageError(kata.name + " has nothing to replay: its code tests a search, and makes none");
  // The check tells the form, and which call fails. Meanwhile the usual form is built for gdb.
  const ScratchDir folder;
  auto building = std::async(std::launch::async, [&] {
    return build_program(kata, file, Purpose::stepping, folder.path());
  });
  const Report report = check({.kata = kata, .file = file});
  if (unless_unstarted && report.verdict == Verdict::not_started) return std::nullopt;
  require_steppable(n.value_or(kUsualSize), "your own code");
  const Program program =
      report.form == Form{}
          ? building.get()
          : build_program(kata, file, Purpose::stepping, folder.path() / "other", report.form);
  require_recorder();

  const auto& failing = report.reproduction;
  const long long failing_n = failing && is_a_search(kata) ? failing->size().value() : kUsualSize;
  const bool fits = failing && failing_n >= 1 && failing_n <= kLargestSteppedSize;
  const int size = n.value_or(fits ? static_cast<int>(failing_n) : kUsualSize);
  const bool shows_failure = fits && (size == failing_n || !is_a_search(kata));
  const Reproduction calls = shows_failure ? *failing : plain_call(kata, size);

  Replay replay = record(program, calls, size);
  replay.file = shown_path(file);
  if (report.verdict != Verdict::passed) {
    const bool is_wrong = shows_failure && report.verdict != Verdict::wrong_technique;
    replay.standing = is_wrong ? Standing::fails_here : Standing::fails_elsewhere;
  }
  add_findings(report, calls, kata, replay);
  return finished(std::move(replay), kata);
}

Replay reference_at(const Kata& kata, std::optional<int> n) {
  const fs::path file = kata.reference();
  const int size = n.value_or(kUsualSize);
  const Reproduction call = plain_call(kata, size);
  const std::optional<Approach> approach = approach_of(kata);
  const std::string walk_note = "so this is the search tree's own walk, without lines of source.";
  if (approach && size > kLargestSteppedSize) {
    return walked(
        kata, *approach, size,
        fmt::format("Lines are recorded up to n = {}, {}", kLargestSteppedSize, walk_note));
  }
  require_steppable(size, "the reference for " + kata.name);
  try {
    require_recorder();
    const ScratchDir folder;
    Replay replay = record(build_program(kata, file, Purpose::stepping, folder.path()), call, size);
    replay.file = shown_path(file);
    replay.approach = approach;
    return finished(std::move(replay), kata);
  } catch (const RecorderUnavailable& why) {
    if (!approach) throw;
    return walked(kata, *approach, size,
                  fmt::format("The recorder cannot run ({}), {}", why.what(), walk_note));
  }
}

Replay solution_at(const Kata& kata, std::optional<int> n) {
  if (fs::exists(kata.solution())) {
    if (auto replay = replay_checked(kata, kata.solution(), n, true)) return std::move(*replay);
  }
  const std::optional<Approach> approach = approach_of(kata);
  if (!approach) {
    throw UsageError(fmt::format(
        "you have not started {}; name a FILE to replay, or add --reference", kata.name));
  }
  return walked(kata, *approach, n.value_or(kUsualSize),
                "You have not started this kata, so this is its search without any source. "
                "`--reference` steps through the reference's.");
}

Replay with_line_marked(Replay replay, std::optional<int> line) {
  if (!line) return replay;
  if (replay.file.empty()) {
    throw UsageError(fmt::format("this replay has no source, so it has no line {}", *line));
  }
  if (*line < 1 || *line > std::ssize(replay.source)) {
    throw UsageError(fmt::format("{} has {}, so it has no line {}", printable(replay.file),
                                 counted(std::ssize(replay.source), "line"), *line));
  }
  replay.marked = {*line, step_on_line(replay, *line)};
  if (!replay.marked->index) {
    replay.notes.push_back(fmt::format("No step of this replay is on line {}.", *line));
  }
  return replay;
}

}  // namespace

Replay replay_reference(const Kata& kata, const Options& options) {
  return with_line_marked(reference_at(kata, options.n), options.line);
}

Replay replay_file(const Kata& kata, const fs::path& file, const Options& options) {
  require_steppable(options.n.value_or(kUsualSize), "your own code");
  return with_line_marked(replay_checked(kata, file, options.n, false).value(), options.line);
}

Replay replay_solution(const Kata& kata, const Options& options) {
  return with_line_marked(solution_at(kata, options.n), options.line);
}

}  // namespace kata::replay
