// The subject that the suites see inside the judge. It answers from the sweep and passes further
// calls to the solver process, so the tests run in a process that holds no submitted code.
#pragma once

#include <exception>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "judge/sweep.hpp"

namespace kata {

inline constexpr std::string_view kFixTheFirstFailure = "Fix the first failure before this.";

class Proxy {
 public:
  Proxy(Session& session, const Sweep& sweep);

  // Throws nqueens::Undecided if there is no answer to be had.
  Values answer(const std::string& function, const Values& arguments);

  // What a test asked last, though the answer may have been known.
  const Reproduction& latest_call() const {
    return session_.entry().sizing ? session_.latest_call() : latest_;
  }

  // Forgets a mishap, so that the next call starts a new process.
  std::optional<Mishap> take_mishap() { return std::exchange(mishap_, std::nullopt); }
  const std::optional<Mishap>& mishap() const { return mishap_; }

  // GoogleTest would take an error of ours for a failed test, so it is kept until the tests end.
  auto guarded(const auto& action) {
    try {
      return action();
    } catch (const Mishap&) {
      throw;
    } catch (const nqueens::Undecided&) {
      throw;
    } catch (...) {
      own_error_ = std::current_exception();
      throw nqueens::Undecided("The grader failed.");
    }
  }
  void rethrow_own_error() const;

  bool has_leaked();

 private:
  Values call(const std::string& function, const Values& arguments);
  std::optional<Values> take_swept_answer(const Values& arguments);

  Session& session_;
  const Sweep& sweep_;
  std::set<long long> sizes_taken_;
  std::map<std::string, Values> known_answers_;  // By the function and its encoded arguments.
  Reproduction latest_;
  std::optional<Mishap> mishap_;
  std::exception_ptr own_error_;
};

}  // namespace kata
