#include "repair/screen.hpp"

#include <algorithm>
#include <mutex>

#include "intake/forms.hpp"
#include "intake/unit.hpp"
#include "judge/sweep.hpp"
#include "judge/test_run.hpp"
#include "reading/reader.hpp"
#include "shapes/shapes.hpp"

namespace kata {
namespace {

using nqueens::Answer;
using nqueens::Task;

constexpr int kLargestQuickSize = 6;
constexpr std::size_t kLargestScreenedOutput = 400 << 10;
constexpr long long kStepsOfASmallCall = 60'000;
constexpr int kMostGrowth = 30;  // From one size to the next, even for brute force.
constexpr long long kStepsOfAnyCall = 2 * kStepsAfterAFault;

// 0 if it is right.
long long distance_from_right(const Sizing& sizing, const Reproduction& call, Answer answer) {
  const int n = call.size().value();
  const bool is_plain = call.arguments == sizing.arguments(n);
  if (is_plain && !nqueens::find_any_fault(sizing.task, n, answer)) return 0;
  Answer right = sizing.right_answer(call.arguments);
  if (sizing.task != Task::solve) {
    const auto gap = std::clamp<std::int64_t>(answer.count, -1, 1 << 30) - right.count;
    return std::max<std::int64_t>(std::abs(gap), 1);
  }
  std::ranges::sort(answer.boards);
  std::ranges::sort(right.boards);
  nqueens::Boards unshared;
  std::ranges::set_symmetric_difference(answer.boards, right.boards, std::back_inserter(unshared));
  return std::ssize(unshared);
}

// Takes the answers from what a form gives. It is learnt anew for each edit, which may change it.
class AnswerReader {
 public:
  AnswerReader(const EntryPoint& entry, const Form& form)
      : sizing_(entry.sizing.value()), form_(form) {
    if (returns_any_shape(form, entry)) shapes_.emplace(sizing_.task);
  }

  // Nothing while what is printed is too little to learn from.
  std::optional<Answer> read(int n, const Values& given, Runner& runner) {
    constexpr int kStepsToReadAByte = 500;
    if (shapes_) return shapes_->read(n, given);
    if (!form_.prints()) return sizing_.answer_in(given);
    const auto printout = console::Printout::in(given);
    const ProgramOutput output{printout.text, printout.wanted_more};
    if (n <= kLargestQuickSize || samples_.empty()) samples_[n] = output;
    history_ = fingerprint(history_ + std::to_string(n) + output.text);
    if (samples_.rbegin()->first < 4) return std::nullopt;
    if (!runner.readings.contains(history_)) {
      runner.count_as_steps(kStepsToReadAByte * std::ssize(output.text));
      if (output.text.size() > kLargestScreenedOutput) return Answer{.count = -1};
      const Readout readout = OutputReader(sizing_.task, samples_, true).read(n, output);
      runner.readings[history_] = readout.doubt.empty() ? readout.answer : Answer{.count = -1};
    }
    return runner.readings.at(history_);
  }

 private:
  const Sizing& sizing_;
  const Form& form_;
  std::optional<ShapeReader> shapes_;
  std::map<int, ProgramOutput> samples_;
  std::string history_;
};

}  // namespace

Screen::Screen(const CheckRequest& request, const Report& failed)
    : request_(request), form_(failed.form) {
  if (const Problem* problem = problem_of(*request.kata.entry)) trials_ = problem->trials();
  learn_from(failed);
}

void Screen::learn_from(const Report& failed) {
  const EntryPoint& entry = *request_.kata.entry;
  if (entry.has_its_own_suite()) {
    if (!failed.reproduction) return;
    std::vector<Reproduction>& script = scripts_.emplace_back();
    for (const Values& before : failed.reproduction->before)
      script.push_back({.arguments = before});
    return script.push_back(*failed.reproduction);
  }
  if (!entry.sizing && failed.first_failure() != nullptr)
    tests_.push_back(failed.first_failure()->id);
  if (!entry.sizing || !failed.reproduction) return;
  const Reproduction& last = *failed.reproduction;
  const int n = last.size().value_or(0);
  if (n < 1 || n > nqueens::kLargestRequiredSize) return;
  const bool is_in_the_sweep = last.arguments == entry.sizing->arguments(n) &&
                               (n > 3 ? n <= kLargestQuickSize : !form_.prints()) &&
                               (last.earlier.empty() || last.earlier.back() == n - 1);
  if (is_in_the_sweep) return;
  std::vector<Reproduction>& script = scripts_.emplace_back();
  // How to read the output is best learnt from a middling board.
  if (form_.prints() && request_.sizes.empty()) script.push_back(call_for_size(entry, 5));
  for (const long long earlier : last.earlier)
    script.push_back(call_for_size(entry, static_cast<int>(earlier)));
  script.push_back(last);
}

Reach Screen::try_out(Runner& runner, int largest_size) const {
  const EntryPoint& entry = *request_.kata.entry;
  if (entry.has_its_own_suite()) return try_inputs(runner, largest_size > kLargestQuickSize);
  if (!entry.sizing) return try_tests(runner);
  const auto sweep = [&](int from, int to) {
    std::vector<Reproduction> calls;
    for (int n = from; n <= to; ++n) {
      if (request_.sizes.empty() || std::ranges::count(request_.sizes, n) > 0)
        calls.push_back(call_for_size(entry, n));
    }
    return calls;
  };
  Reach reach;
  // Most edits fail at once, and so never come to a failure on a large board.
  if (!scripts_.empty() && !try_calls(runner, sweep(1, 4), reach)) return reach;
  for (const std::vector<Reproduction>& script : scripts_) {
    if (!try_calls(runner, script, reach)) return reach;
  }
  reach.is_all_right = try_calls(runner, sweep(1, largest_size), reach);
  return reach;
}

bool Screen::try_calls(Runner& runner, const std::vector<Reproduction>& calls, Reach& reach) const {
  const EntryPoint& entry = *request_.kata.entry;
  const Sizing& sizing = entry.sizing.value();
  AnswerReader reader(entry, form_);
  runner.restart();
  int last_size = 0;
  long long dearest = 0;
  for (const Reproduction& call : calls) {
    const int n = call.size().value();
    if (form_.prints()) runner.restart();
    const long long most_steps = n > last_size + 1 ? kStepsOfASmallCall << (2 * std::max(n - 3, 0))
                                                   : kStepsOfASmallCall + kMostGrowth * dearest;
    const std::optional<Reply> reply =
        runner.call(entry.index_of(call.function),
                    form_.prints() ? typing_for(form_, n).values() : call.arguments,
                    std::min(most_steps, kStepsOfAnyCall));
    reach.has_answered = reply.has_value();
    if (!reply) return false;
    last_size = n;
    dearest = std::max(dearest, reply->cost.steps);
    if (const std::optional<Answer> answer = reader.read(n, reply->values, runner)) {
      reach.closeness = -distance_from_right(sizing, call, *answer);
      reach.has_too_many = answer->count > sizing.published_count(n);
      if (reach.closeness < 0) return false;
    }
    ++reach.calls_right;
  }
  return true;
}

Reach Screen::try_inputs(Runner& runner, bool is_thorough) const {
  constexpr std::size_t kStrideOfAQuickTry = 4;
  const Problem& problem = *problem_of(*request_.kata.entry);
  Reach reach;
  long long dearest = 0;
  const auto is_right = [&](const Values& input) {
    // Many edits make a search endless, and must not use up the steps of the others.
    const long long most_steps =
        is_thorough ? kStepsOfAnyCall : kStepsOfASmallCall + kMostGrowth * dearest;
    const std::optional<Reply> reply = runner.call(0, input, std::min(most_steps, kStepsOfAnyCall));
    reach.has_answered = reply.has_value();
    if (!reply || problem.fault_in(input, reply->values)) return false;
    dearest = std::max(dearest, reply->cost.steps);
    ++reach.calls_right;
    return true;
  };
  for (const std::vector<Reproduction>& script : scripts_) {
    runner.restart();
    if (!std::ranges::all_of(script, is_right, &Reproduction::arguments)) return reach;
  }
  for (std::size_t at = 0; at < trials_.size(); at += is_thorough ? 1 : kStrideOfAQuickTry) {
    if (!is_right(trials_[at])) return reach;
  }
  reach.is_all_right = !is_thorough || std::ranges::all_of(problem.examples(), is_right);
  return reach;
}

Reach Screen::try_tests(Runner& runner) const {
  static std::mutex one_at_a_time;  // The suites keep their subject in globals.
  const std::lock_guard lock(one_at_a_time);
  const EntryPoint& entry = *request_.kata.entry;
  const Caller caller = [&](const std::string& function, const Values& arguments) {
    constexpr long long kStepsOfARoundTrip = 3000;
    runner.count_as_steps(kStepsOfARoundTrip);
    std::optional<Reply> reply =
        runner.call(entry.index_of(function), arguments, kStepsAfterAFault / 10);
    if (!reply) throw nqueens::Undecided("The call did not return.");
    return std::move(reply->values);
  };
  Reach reach;
  for (const std::string& test : tests_) {
    if (!passes_test(test, {&entry, caller})) return reach;
    ++reach.calls_right;
  }
  reach.is_all_right = true;
  return reach;
}

}  // namespace kata
