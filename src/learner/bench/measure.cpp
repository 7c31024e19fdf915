#include "bench/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <sstream>
#include <thread>

#include "compile/program.hpp"
#include "request/client.hpp"
#include "system/interrupt.hpp"
#include "system/parallel.hpp"
#include "system/storage.hpp"
#include "system/usage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr int kFewestRuns = 3;
constexpr int kMostRuns = 7;
constexpr double kEnoughSeconds = 0.5;  // For one entry at one n.
constexpr int kMemoryGigabytes = 2;
constexpr int kWallSecondsPerCpuSecond = 3;  // The backstop for code that sleeps.
constexpr unsigned kMostBuildsAtOnce = 4;

void prepare_one(Entry& entry, const fs::path& folder) {
  const Report report = check({.kata = *entry.kata, .file = entry.file});
  if (report.verdict == Verdict::grader_error) throw std::runtime_error(join(report.notes, " "));
  if (report.technique) entry.work = report.technique->work;
  // Slow code may be right, and the benchmark shows how slow.
  if (report.verdict != Verdict::passed && report.verdict != Verdict::wrong_technique &&
      report.verdict != Verdict::timeout) {
    entry.remark = fmt::format("not timed, since its verdict is {}", name_of(report.verdict));
    return;
  }
  if (report.form.prints()) {
    entry.remark = "not timed, since printing its answer would take most of the time";
    return;
  }
  try {
    fs::create_directories(folder);
    entry.program = build_program(*entry.kata, entry.file, Purpose::timing, folder, report.form);
  } catch (const DoesNotCompile&) {
    entry.remark = "not timed, since it does not compile with optimisation";
  }
}

// The CPU seconds of one call. Nothing, and the entry is stopped, if there is no right answer.
std::optional<double> time_once(Entry& entry, int n, int limit_seconds) {
  const auto stop = [&](const std::string& why) {
    entry.stopped_at = n;
    entry.remark = fmt::format("stopped at n = {}: {}", n, why);
    return std::nullopt;
  };
  const EntryPoint& entry_point = *entry.kata->entry;
  ProcessSpec spec{.arguments = arguments_for(call_for_size(entry_point, n), entry.program),
                   .directory = entry.program.executable.parent_path(),
                   .address_space_limit = std::uint64_t{kMemoryGigabytes} << 30};
  spec.arguments.insert(spec.arguments.begin(), entry.program.executable);
  const fs::path result_file = spec.directory / "result";
  const Descriptor result = create_private_file(result_file);

  const Process process(spec, {-1, -1, -1, result.number()});
  const auto deadline = std::chrono::steady_clock::now() +
                        std::chrono::seconds(limit_seconds * kWallSecondsPerCpuSecond);
  // The limit is watched from here: under RLIMIT_CPU, Linux advances a process's own CPU clock
  // only at timer ticks, and a call of under a few milliseconds would read as zero.
  while (!process.exit()) {
    if (cpu_seconds_of(process.id()) > limit_seconds ||
        std::chrono::steady_clock::now() > deadline) {
      return stop(fmt::format("over {} s", limit_seconds));
    }
    throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

  std::int64_t answer = 0;
  double seconds = 0;
  if (!(std::istringstream(read_file(result_file, 100)) >> answer >> seconds)) {
    return stop(fmt::format("it crashed, or needed over {} GB", kMemoryGigabytes));
  }
  const std::int64_t expected = entry_point.sizing.value().published_count(n);
  if (answer == expected) return seconds;
  return stop(fmt::format("it found {}, not {}", with_commas(answer), with_commas(expected)));
}

}  // namespace

void prepare(std::vector<Entry>& entries, const fs::path& folder) {
  run_in_parallel(entries.size(),
                  std::clamp(std::thread::hardware_concurrency(), 1U, kMostBuildsAtOnce),
                  [&](std::size_t i) { prepare_one(entries[i], folder / std::to_string(i)); });
}

void time_all(std::vector<Entry>& entries, int n, int limit_seconds) {
  std::vector<std::vector<double>> samples(entries.size());
  for (int run = 0; run < kMostRuns; ++run) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (entries[i].program.executable.empty() || entries[i].stopped_at != 0) continue;
      const double spent = std::accumulate(samples[i].begin(), samples[i].end(), 0.0);
      if (run >= kFewestRuns && spent >= kEnoughSeconds) continue;
      if (const auto seconds = time_once(entries[i], n, limit_seconds)) {
        samples[i].push_back(*seconds);
      }
    }
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (samples[i].empty() || entries[i].stopped_at != 0) continue;
    if (const auto timing = timing_of(samples[i])) entries[i].timings[n] = *timing;
  }
}

}  // namespace kata
