#include "profiler.hpp"

#include <algorithm>

namespace kata::solver {
namespace {

std::uint64_t key(std::uint32_t from, std::uint32_t to) { return std::uint64_t{from} << 32 | to; }

}  // namespace

// The stack grows down, so a call whose frame lies below a running function's has returned.
void Profiler::leave_calls_below(std::uintptr_t frame) {
  while (!stack_.empty() && stack_.back().activation.frame < frame) stack_.pop_back();
}

void Profiler::on_block(std::uint32_t block, const Activation& activation) {
  leave_calls_below(activation.frame);
  if (stack_.empty() || stack_.back().activation != activation) return enter(block, activation);
  Call& call = stack_.back();
  if (call.library_call != nullptr) {
    ++call.library_call->amount;
  } else {
    ++edges_[key(call.site, block)].times;
    call.site = block;
  }
}

void Profiler::enter(std::uint32_t block, const Activation& activation) {
  leave_calls_below(std::max(activation.callers_frame, activation.frame + 1));
  const Call caller = stack_.empty() ? Call{} : stack_.back();
  const auto bounds_before =
      std::upper_bound(bounds_.begin(), bounds_.end(), block) - bounds_.begin();
  if (const bool is_own = bounds_before % 2 == 1; is_own) {
    Tally& tally = calls_[key(caller.site, block)];
    ++tally.times;
    const auto is_same = [&](const Call& active) { return active.first_block == block; };
    if (std::any_of(stack_.rbegin(), stack_.rend(), is_same)) ++tally.amount;
    ++edges_[key(0, block)].times;
    stack_.push_back({activation, block, block, nullptr});
    return;
  }
  // All that a library function calls is charged to the outermost one.
  Tally* tally = caller.library_call;
  if (tally == nullptr) {
    tally = &library_calls_[key(caller.site, block)];
    ++tally->times;
  }
  ++tally->amount;
  stack_.push_back({activation, block, caller.site, tally});
}

void Profiler::on_character_search(std::uintptr_t frame, long long steps) {
  leave_calls_below(frame);
  if (stack_.empty()) return;
  Tally& tally = library_calls_[key(stack_.back().site, wire::kCharacterSearch)];
  ++tally.times;
  tally.amount += steps;
}

std::vector<long long> Profiler::counts() const {
  std::vector<long long> numbers;
  const auto add = [&](wire::Count kind, const Tallies& tallies) {
    for (const auto& [pair, tally] : tallies) {
      numbers.insert(numbers.end(),
                     {static_cast<long long>(kind), static_cast<long long>(pair >> 32),
                      static_cast<std::uint32_t>(pair), tally.times, tally.amount});
    }
  };
  add(wire::Count::edge, edges_);
  add(wire::Count::call, calls_);
  add(wire::Count::library_call, library_calls_);
  return numbers;
}

}  // namespace kata::solver
