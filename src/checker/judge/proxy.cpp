#include "judge/proxy.hpp"

namespace kata {

using nqueens::Undecided;

namespace {

std::string question_of(const std::string& function, const Values& arguments) {
  return function + wire::encode({.values = arguments});
}

}  // namespace

Proxy::Proxy(Session& session, const Sweep& sweep) : session_(session), sweep_(sweep) {
  for (const auto& [arguments, result] : sweep.calls)
    known_answers_.emplace(question_of(session.entry().telltale(), arguments), result);
}

Values Proxy::call(const std::string& function, const Values& arguments) {
  try {
    if (!mishap_ && !own_error_) return guarded([&] { return session_.call(function, arguments); });
  } catch (Mishap& mishap) {
    mishap_ = std::move(mishap);
  }
  throw Undecided("The call did not return.");
}

bool Proxy::has_leaked() {
  if (const auto leaked = guarded([&] { return session_.has_leaked(); })) return *leaked;
  throw Undecided("Not checked: LeakSanitizer cannot run here.");
}

void Proxy::rethrow_own_error() const {
  if (own_error_) std::rethrow_exception(own_error_);
}

// The sweep's answer, the first time that one of its calls is asked for.
std::optional<Values> Proxy::take_swept_answer(const Values& arguments) {
  const Sizing& sizing = session_.entry().sizing.value();
  const int n = Reproduction{.arguments = arguments}.size().value();
  if (arguments != sizing.arguments(n)) return std::nullopt;
  if (n < 1 || n > sweep_.sizes_answered() || !sizes_taken_.insert(n).second) {
    if (!sweep_.is_faultless()) throw Undecided(std::string(kFixTheFirstFailure));
    return std::nullopt;
  }
  return sizing.result_of(sweep_.answers[n - 1]);
}

Values Proxy::answer(const std::string& function, const Values& arguments) {
  if (session_.entry().sizing) {
    if (auto swept = take_swept_answer(arguments)) return *std::move(swept);
    if (sweep_.mishap || sweep_.stale) throw Undecided(std::string(kFixTheFirstFailure));
    return call(function, arguments);
  }
  if (sweep_.mishap) throw Undecided(std::string(kFixTheFirstFailure));
  latest_ = {function, {}, arguments};
  // Properties ask the same questions again and again.
  const std::string question = question_of(function, arguments);
  if (!known_answers_.contains(question)) {
    if (sweep_.stale) session_.restart();  // So that one stale variable does not fail every check.
    known_answers_.emplace(question, call(function, arguments));
  }
  return known_answers_.at(question);
}

}  // namespace kata
