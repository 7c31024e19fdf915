// The calls made to one solution, across the solver processes that it takes to make them.
#pragma once

#include <functional>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <variant>

#include "diagnosis/stops.hpp"
#include "supervise/solver.hpp"
#include "system/machine.hpp"

namespace kata {

// A solution that has been built.
struct Examinee {
  const EntryPoint& entry;
  const Source& source;
  const Workbench& bench;
  Form form;
  std::vector<int> sizes;  // If set, no others are asked of it.

  bool is_excused_from(int n) const;
  // What its library is given for a call of the entry point.
  Values arguments_in_its_form(const Values& arguments) const;
};

// From what a form gives for size n to what the entry point would have returned.
using Interpreter = std::function<Values(int n, const Values& given)>;

// A call that got no answer.
struct Mishap {
  Stop stop;
  Reproduction call;
};

class Session {
 public:
  Session(const Examinee& examinee, const Limits& limits)
      : examinee_(examinee), limits_(limits), machine_(examinee.bench.folder) {}

  // Starts a process if there is none. Throws Mishap, after which there is none. A form that
  // prints has a fresh process for each size, and is not run twice for one.
  Values call(const std::string& function, const Values& arguments);
  void restart();

  // Begins a long call in a process of its own, and call() then takes that answer. If there is
  // none, the call is made again in the usual way, which finds out why.
  void call_ahead(const Reproduction& call);

  // Until then, a call gives what the form gives.
  void interpret_with(Interpreter interpreter) { interpreter_ = std::move(interpreter); }

  // Would a fresh process give an answer, and which? For telling stale state from other faults.
  std::optional<Values> answer_when_fresh(const Reproduction& call) const;

  // Nothing where LeakSanitizer cannot run.
  std::optional<bool> has_leaked();

  Explanation explain(const Mishap& mishap) const;

  // Is it the stub's exception, or the end of an empty body?
  bool is_unwritten(const Mishap& mishap) const;

  // Tighter bounds for calls that only add to a verdict that is already known.
  void limit_steps(long long steps) { step_limit_ = steps; }
  void limit_steps_for_each_square(std::optional<long long> steps) {
    steps_for_each_square_ = steps;
  }
  void limit_cpu_seconds(std::optional<double> seconds) { cpu_limit_ = seconds; }

  const Examinee& examinee() const { return examinee_; }
  const EntryPoint& entry() const { return examinee_.entry; }
  Budget budget() const;
  const Cost& dearest_call() const { return dearest_; }
  const Cost& first_call() const { return first_; }
  const Reproduction& latest_call() const { return latest_; }

  // The start of what all calls printed, and of what one did.
  std::string output() const;
  std::string output_of(const Reproduction& call) const;

 private:
  struct EarlyReply {
    std::optional<Reply> reply;
    std::string output;
  };

  Values call_in_its_form();
  std::optional<Reply> take_early_reply();
  Values note(Reply reply);
  Values run_once_for_the_size();
  Values interpreted(const Reproduction& call, const Values& given) const;
  void keep_output();

  // Throws unless the machine is sound and the same calls end in the same way every time.
  void require_the_solutions_fault(const Stop& stop) const;
  bool happens_again(StopCause cause) const;

  Examinee examinee_;
  Limits limits_;
  MachineWatch machine_;
  std::unique_ptr<Solver> solver_;
  std::vector<std::pair<int, Values>> calls_so_far_;  // In this process.
  std::vector<long long> sizes_so_far_;
  Reproduction latest_;
  Cost first_;
  Cost dearest_;
  long long step_limit_ = LLONG_MAX;
  std::optional<double> cpu_limit_;
  std::optional<long long> steps_for_each_square_;
  Interpreter interpreter_;
  std::map<int, std::variant<Values, Mishap>> runs_;
  std::string printing_;  // By the call that is under way.
  std::vector<std::pair<Reproduction, std::string>> printed_;
  Reproduction called_ahead_;
  std::future<EarlyReply> early_reply_;
};

}  // namespace kata
