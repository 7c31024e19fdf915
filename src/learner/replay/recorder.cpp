#include "replay/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "replay/json.hpp"
#include "system/locations.hpp"
#include "system/process.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata::replay {
namespace {

constexpr Seconds kWallLimit{600};
constexpr std::uint64_t kAddressSpaceBytes = 2ULL << 30;
constexpr const char* kStartRecorder =
    "python import os, sys; sys.dont_write_bytecode = True; "
    "sys.path.insert(0, os.environ['KATA_RECORDER']); import recorder.main; recorder.main.main()";

// Several times what a slow but right search takes, so that an endless loop is cut off soon.
int most_steps(int n) {
  constexpr std::array kByN{1'000, 1'000, 3'000, 8'000, 20'000, 40'000};
  return kByN.at(std::clamp<std::size_t>(n, 1, kByN.size()) - 1);
}

Returns returns_of(const Program& program) {
  const std::optional<Sizing>& sizing = program.entry->sizing;
  if (!sizing) return Returns::other;
  if (program.form.prints() || sizing->task == nqueens::Task::one) return Returns::untold;
  return sizing->task == nqueens::Task::count ? Returns::count : Returns::boards;
}

std::string last_line_with(const std::string& text, std::string_view part) {
  const std::vector<std::string> lines = split(text, '\n');
  const auto found = std::find_if(lines.rbegin(), lines.rend(), [&](const std::string& line) {
    return contains(line, part) && !trim(line).empty();
  });
  return found == lines.rend() ? "" : shortened(printable(trim(*found)), 600);
}

std::string cause_of_signal(const std::string& signal, const std::string& errors) {
  if (signal == "SIGSEGV" || signal == "SIGBUS") return "it touched memory that is not its own";
  if (signal == "SIGFPE") return "it divided by zero";
  if (signal == "SIGILL" || signal == "SIGTRAP") return "a function ended without a `return`";
  const std::string assertion = last_line_with(errors, "Assertion");
  if (contains(assertion, "< size") || contains(assertion, "size()"))
    return "an index is outside its container";
  if (!assertion.empty()) return "an assertion failed";
  const std::string thrown = last_line_with(errors, "what():");
  if (!thrown.empty()) return "it threw: " + std::string(trim(thrown.substr(thrown.find(':') + 1)));
  if (contains(errors, "terminate called")) return "it threw an exception";
  const bool heap_is_damaged =
      contains(errors, "corrupt") || contains(errors, "invalid") || contains(errors, "smashing");
  return heap_is_damaged ? "memory was overwritten, here or earlier" : "it was aborted";
}

std::string ending_of(const Recording& recording, const RecorderRequest& request,
                      const std::string& errors) {
  const std::vector<Step>& steps = recording.replay.steps;
  const std::string where =
      steps.empty() ? "before its first line" : fmt::format("at line {}", steps.back().line);
  switch (recording.ending) {
    case Ending::returned:
      if (request.returns == Returns::other || request.returns == Returns::untold)
        return "The call returns.";
      if (request.returns == Returns::count)
        return fmt::format("The call returns {}.", recording.answer);
      return fmt::format("The call returns {}.",
                         counted(std::atoll(recording.answer.c_str()), "board"));
    case Ending::too_many_steps:
      return fmt::format(
          "The code is still running {}; a replay at this size stops after {} statements.", where,
          with_commas(request.most_steps));
    case Ending::too_deep:
      return fmt::format("The calls are more than {} deep {}, where a replay stops.",
                         request.deepest_stack, where);
    case Ending::stuck:
      return fmt::format("The code is stuck {}: it reached no other line in {} seconds.", where,
                         request.patience_seconds);
    case Ending::exited:
      return fmt::format("The program ends {} without an answer.", where);
    case Ending::crashed:
      break;
  }
  return fmt::format("The program crashes {} ({}): {}.", where, recording.signal,
                     cause_of_signal(recording.signal, errors));
}

}  // namespace

void require_recorder() {
  if (!find_program("gdb")) throw RecorderUnavailable("gdb is not installed");
}

Replay record(const Program& program, const Reproduction& calls, int n) {
  const RecorderRequest request{program,
                                arguments_for(calls, program),
                                calls.earlier.size() + calls.before.size() + 1,
                                returns_of(program),
                                n,
                                most_steps(n)};
  const ScratchDir folder;
  write_file(folder.path() / "request.json", to_json(request));
  const Finished gdb =
      run_to_end({.arguments = {"gdb", "-nx", "-batch", "-ex", kStartRecorder,
                                fs::absolute(program.executable)},
                  .directory = folder.path(),
                  .environment = {"KATA_RECORDER=" + (data_dir() / KATA_MODULE_DIR).string(),
                                  "SHELL=/bin/sh", "DEBUGINFOD_URLS="},
                  .address_space_limit = kAddressSpaceBytes,
                  .ends_gracefully = true},
                 kWallLimit);
  const fs::path result = folder.path() / "recording.json";
  if (!fs::exists(result)) {
    if (gdb.timed_out) throw RecorderUnavailable("gdb took too long");
    std::string cause = last_line_with(gdb.err, "ptrace");
    if (cause.empty()) cause = last_line_with(gdb.err, "Error:");
    if (cause.empty()) cause = last_line_with(gdb.err, "");
    throw RecorderUnavailable("gdb could not step the program: " + cause);
  }

  Recording recording = recording_from_json(read_file(result));
  Replay& replay = recording.replay;
  replay.n = n;
  if (!program.entry->sizing) replay.call = shortened(describe(calls, *program.entry), 80);
  replay.source = split(read_file(program.source), '\n');
  while (!replay.source.empty() && replay.source.back().empty()) replay.source.pop_back();
  replay.has_board = !replay.board_from.empty();
  replay.ran_to_end = recording.ending == Ending::returned;
  replay.ending = ending_of(recording, request, gdb.err);
  return std::move(replay);
}

}  // namespace kata::replay
