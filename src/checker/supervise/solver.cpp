#include "supervise/solver.hpp"

#include <fmt/format.h>

#include "supervise/meter.hpp"
#include "system/confiner.hpp"
#include "system/machine.hpp"
#include "system/usage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

using Clock = std::chrono::steady_clock;
using wire::Kind;
using wire::Message;

constexpr Seconds kPollInterval{0.005};
constexpr std::size_t kKeptTail = 32 << 10;

ProcessSpec solver_process(const Workbench& bench, const Budget& budget) {
  // Symbols would take ASan a third of a second; we look up the few lines that matter. Two frames
  // per allocation are the fewest with which LeakSanitizer reports anything.
  const std::string asan = fmt::format(
      "ASAN_OPTIONS=symbolize=0:malloc_context_size=2:quarantine_size_mb=16:"
      "handle_sigill=1:leak_check_at_exit=0:detect_odr_violation=0:print_legend=0:"
      "detect_stack_use_after_return=0:max_allocation_size_mb={}",
      budget.memory_bytes >> 20);
  const ProcessSpec spec{.arguments = {bench.kit.loader(), bench.library()},
                         .directory = bench.folder / "run",
                         .environment = {asan, "UBSAN_OPTIONS=symbolize=0"},
                         .inherits_environment = false};
  fs::create_directories(spec.directory);
  return confined(spec, bench.confiner,
                  {Access::Role::run, {bench.kit.loader(), bench.library()}, spec.directory});
}

// Adds to `stop` what a dying process says. Only its first last words count, and none once the
// judge has a cause of its own.
void note(Stop& stop, const Message& message) {
  const auto& [numbers, texts, lengths] = message.values;
  if (message.kind == Kind::stack) stop.stack = numbers;
  if (message.kind == Kind::spinning) stop.spinning = numbers;
  if (message.kind != Kind::last_words || stop.cause != StopCause::ended) return;
  if (numbers.empty() || texts.size() != 1) return;
  if (numbers[0] < 0 || numbers[0] > static_cast<int>(kLastCauseOfLastWords)) return;
  stop.cause = static_cast<StopCause>(numbers[0]);
  stop.detail = texts[0];
  if (stop.cause == StopCause::out_of_steps && stop.budget.steps == LLONG_MAX)
    stop.cause = StopCause::garbled;
  if (numbers.size() != 3) return;
  stop.index = numbers[1];
  stop.size = numbers[2];
  if (*stop.size < 0) std::swap(stop.index, stop.size);
}

}  // namespace

Solver::Solver(const Workbench& bench, const Budget& budget, std::string& output)
    : output_(output), kept_output_bytes_(budget.kept_output_bytes) {
  // No submitted code has run yet, so a failure here is the machine's. Where addresses stay
  // random, a sanitizer may fail to start only now and then.
  constexpr int kAttempts = 8;
  for (int attempt = 1;; ++attempt) {
    try {
      start(bench, budget);
      break;
    } catch (const Stop&) {
      if (attempt == kAttempts) {
        throw std::runtime_error(
            "the sanitizers cannot start here: " +
            shortage(bench.folder, kMegabytesOfACheck).value_or(shortened(output_tail_, 600)));
      }
      output_.clear();
    }
  }
  try {
    const Message loaded = expect(Kind::loaded, budget);
    steps_while_loading_ = loaded.values.numbers.empty() ? 0 : loaded.values.numbers[0];
  } catch (Stop& stop) {
    stop.while_loading = true;
    throw;
  }
}

void Solver::start(const Workbench& bench, const Budget& budget) {
  {
    auto [ours, theirs] = connected_sockets();
    channel_ = std::move(ours);
    Pipe printed;
    process_ = std::make_unique<Process>(
        solver_process(bench, budget),
        std::vector{-1, printed.writer.number(), printed.writer.number(), theirs.number()});
    printed_ = std::move(printed.reader);
  }
  never_wait_to_read(printed_.number());
  unread_.clear();
  Budget to_start = budget_after({}, Limits{});  // Tight limits are not meant for the sanitizers.
  to_start.memory_bytes = std::max(to_start.memory_bytes, budget.memory_bytes);
  expect(Kind::started, to_start);
}

Reply Solver::call(int function, wire::Values arguments, const Budget& budget,
                   const std::vector<Address>& own_functions) {
  if (!own_functions.empty()) send({Kind::profile, {own_functions, {}}});
  arguments.numbers.insert(arguments.numbers.begin(), {function, budget.steps});
  send({Kind::call, std::move(arguments)});
  Reply reply{expect(Kind::result, budget).values, used_};
  std::vector<long long>& numbers = reply.values.numbers;
  if (numbers.empty()) give_up({.cause = StopCause::garbled});
  reply.cost.steps = numbers[0];
  numbers.erase(numbers.begin());
  if (!own_functions.empty()) reply.profile = expect(Kind::profiled, budget).values.numbers;
  return reply;
}

void Solver::choose(const std::vector<long long>& choice, const Budget& budget) {
  send({Kind::choose, {choice}});
  expect(Kind::loaded, budget);
}

bool Solver::has_leaked(const Budget& budget) {
  // LeakSanitizer's report is not the solution's output.
  const std::size_t printed = output_.size();
  send({Kind::any_leaks, {}});
  try {
    const std::vector<long long> numbers = expect(Kind::result, budget).values.numbers;
    output_.resize(printed);
    return !numbers.empty() && numbers.back() != 0;
  } catch (const Stop&) {
    output_.resize(std::min(printed, output_.size()));
    throw;
  }
}

// Never blocks: a solver that is not reading, or is gone, shows when we wait for its answer.
void Solver::send(const Message& message) {
  send_without_waiting(channel_.number(), wire::encode(message));
}

Message Solver::expect(Kind kind, const Budget& budget) {
  const double cpu_before = cpu_seconds_of(process_->id());
  const Seconds wall_limit(60 + 20 * budget.cpu_seconds);
  const auto start = Clock::now();
  used_ = {};
  Seconds asleep{};
  Meter meter(budget);
  while (Clock::now() - start < wall_limit) {
    const auto before = Clock::now();
    const bool had_ended = process_->exit().has_value();
    std::optional<Message> message = listen(kPollInterval);
    const double cpu_earlier =
        std::exchange(used_.cpu_seconds, cpu_seconds_of(process_->id()) - cpu_before);
    if (message && message->kind == kind) return *std::move(message);
    if (message || had_ended) give_up({.budget = budget}, std::move(message));

    const Residence residence = residence_of(process_->id());
    // No more than we meant to wait, in case we were the one kept from running.
    const Seconds waited = std::min<Seconds>(Clock::now() - before, 2 * kPollInterval);
    if (residence.is_asleep)
      asleep += std::max(waited - Seconds(used_.cpu_seconds - cpu_earlier), Seconds(0));
    if (auto stop =
            meter.judge({used_.cpu_seconds, asleep.count(), residence.bytes, used_.output_bytes})) {
      process_->say_time_is_up();
      give_up(*std::move(stop));
    }
  }
  throw std::runtime_error("the machine is too busy: the solution got too little of a processor");
}

std::optional<Message> Solver::listen(Seconds at_most) try {
  for (const auto end = Clock::now() + at_most; Clock::now() < end;) {
    if (auto message = wire::take_message(unread_)) return message;
    const std::vector<bool> ready =
        wait_for_input({channel_.number(), printed_.number()}, Seconds(0.001));
    if (ready[0] && !append_available(channel_.number(), unread_)) channel_ = {};
    if (ready[1] || (ready[0] && !unread_.empty())) read_output();
  }
  return wire::take_message(unread_);
} catch (const wire::Garbled&) {
  process_.reset();
  throw Stop{.cause = StopCause::garbled};
}

void Solver::read_output() {
  std::string bytes;
  if (printed_ && !append_available(printed_.number(), bytes)) printed_ = {};
  used_.output_bytes += std::ssize(bytes);
  if (output_.size() < kept_output_bytes_)
    output_ += bytes.substr(0, kept_output_bytes_ - output_.size());
  output_tail_ += bytes;
  if (output_tail_.size() > 2 * kKeptTail) output_tail_.erase(0, output_tail_.size() - kKeptTail);
}

// Hears the process out, briefly, and ends it.
void Solver::give_up(Stop stop, std::optional<Message> message) {
  // A process that we stopped may be asleep, and will then never say where it spins.
  const bool was_stopped = stop.cause != StopCause::ended;
  const double cpu_before = cpu_seconds_of(process_->id());
  bool has_ended = false;
  for (const auto end = Clock::now() + Seconds(was_stopped ? 2 : 10); Clock::now() < end;) {
    if (message) note(stop, *message);
    if (!message && has_ended) break;
    const bool has_said_enough =
        stop.cause == StopCause::asleep || cpu_seconds_of(process_->id()) > cpu_before + 0.1;
    if (!message && was_stopped && has_said_enough &&
        (!stop.stack.empty() || Clock::now() > end - Seconds(1.7)))
      break;
    has_ended = process_->exit().has_value();
    message = listen(Seconds(0.001));
  }
  const std::optional<Exit> exit = process_->exit();
  process_.reset();
  read_output();

  if (stop.cause == StopCause::ended && !exit) stop.cause = StopCause::garbled;
  if (stop.cause == StopCause::ended && exit->signal != 0) {
    stop.detail = exit->name_of_signal();
    if (exit->was_killed()) stop.cause = StopCause::killed;
  }
  if (const auto at = output_tail_.rfind(wire::kRawReportMarker); at != std::string::npos) {
    stop.raw = output_tail_.substr(at + wire::kRawReportMarker.size());
  }
  output_.resize(std::min(output_.size(), output_.find(wire::kRawReportMarker.substr(0, 2))));
  // AddressSanitizer says this much before it lets the solver mark where its report begins.
  for (const std::string& opening :
       {std::string(65, '=') + '\n', std::string("AddressSanitizer:DEADLYSIGNAL\n")}) {
    if (!stop.raw.empty() && output_.ends_with(opening))
      output_.resize(output_.size() - opening.size());
  }
  throw std::move(stop);
}

}  // namespace kata
