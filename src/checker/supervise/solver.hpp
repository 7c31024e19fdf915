// The judge's end of a solver process (src/checker/harness/host.cpp).
//
//   judge ── socket ──▶ calls        solver's standard input is empty
//         ◀──────────── results, or last words with a stack
//         ◀── pipe ──── all that it prints, which is kept to show and never trusted
//
// While it waits, the judge polls the process's CPU time and memory. Time on the wall is no limit,
// so a loaded machine changes no verdict; only time spent asleep counts like CPU time.
#pragma once

#include <memory>
#include <string>

#include "compile/library.hpp"
#include "harness/wire.hpp"
#include "supervise/stop.hpp"
#include "system/descriptor.hpp"

namespace kata {

struct Reply {
  wire::Values values;
  Cost cost;
  std::vector<long long> profile;  // See wire::Count.
};

// Every method throws Stop once the solution's code has run and gives no answer, after which the
// Solver is of no more use, and std::exception when we or the machine are surely at fault.
class Solver {
 public:
  // What the solution prints is added to `output`, as far as the budget keeps it.
  Solver(const Workbench& bench, const Budget& budget, std::string& output);

  // With `own_functions` (start and end of each), the call is profiled.
  Reply call(int function, wire::Values arguments, const Budget& budget,
             const std::vector<Address>& own_functions = {});

  // For `kata why`: loads the library afresh, as wire::Kind::choose says.
  void choose(const std::vector<long long>& choice, const Budget& budget);

  // Throws Stop where LeakSanitizer cannot run.
  bool has_leaked(const Budget& budget);

  long long steps_while_loading() const { return steps_while_loading_; }

 private:
  void start(const Workbench& bench, const Budget& budget);
  void send(const wire::Message& message);
  wire::Message expect(wire::Kind kind, const Budget& budget);
  std::optional<wire::Message> listen(Seconds at_most);
  void read_output();
  [[noreturn]] void give_up(Stop stop, std::optional<wire::Message> message = {});

  std::unique_ptr<Process> process_;
  Descriptor channel_;
  Descriptor printed_;
  std::string unread_;
  std::string& output_;
  std::size_t kept_output_bytes_;
  std::string output_tail_;
  Cost used_;  // Since the latest request.
  long long steps_while_loading_ = 0;
};

}  // namespace kata
