#include "judge/proxy.hpp"

namespace kata {
namespace {

using nqueens::Board;
using nqueens::Undecided;

Proxy* current_proxy = nullptr;

}  // namespace

Proxy::Proxy(Session& session, std::string entry, const Sweep& sweep)
    : session_(session), entry_(std::move(entry)), sweep_(sweep) {
  current_proxy = this;
}

wire::Values Proxy::call(const std::string& function, const wire::Values& arguments) {
  if (!mishap_ && !own_error_) {
    try {
      return session_.call(function, arguments);
    } catch (Mishap& mishap) {
      mishap_ = std::move(mishap);
    } catch (...) {
      own_error_ = std::current_exception();
    }
  }
  throw Undecided("The call did not return.");
}

bool Proxy::has_leaked() {
  try {
    if (const auto leaked = session_.has_leaked()) return *leaked;
  } catch (...) {
    own_error_ = std::current_exception();
  }
  throw Undecided("Not checked: LeakSanitizer cannot run here.");
}

void Proxy::rethrow_own_error() const {
  if (own_error_) std::rethrow_exception(own_error_);
}

nqueens::Answer Proxy::answer(int n, const wire::Values& arguments) {
  if (1 <= n && n <= std::ssize(sweep_.answers) && swept_answers_given_.insert(n).second) {
    return sweep_.answers[n - 1];
  }
  if (!sweep_.is_faultless()) throw Undecided("Fix the first failure before this.");
  return answer_in(call(entry_, arguments));
}

// The warm-up's properties ask the same small questions thousands of times.
long long Proxy::number(const std::string& function, const std::vector<long long>& arguments) {
  const std::pair question{function, arguments};
  if (!known_numbers_.contains(question))
    known_numbers_.emplace(question, answer_in(call(function, {arguments, {}})).count);
  return known_numbers_.at(question);
}

nqueens::Subject Proxy::subject() {
  const auto boards = [this](int n) { return answer(n, {{n}, {}}).boards; };
  if (entry_ == "solveNQueens") return {.solve = boards};
  if (entry_ == "distinctNQueens") return {.distinct = boards};
  if (entry_ == "totalNQueens")
    return {.count = [this](int n) { return answer(n, {{n}, {}}).count; }};
  if (entry_ == "completeNQueens") {
    return {.complete = [this](const Board& given) {
      if (nqueens::queens_on(given).empty())
        return answer(static_cast<int>(given.size()), {{}, {given}}).boards;
      if (sweep_.mishap || sweep_.stale) throw Undecided("Fix the first failure before this.");
      return call(entry_, {{}, {given}}).boards;
    }};
  }
  const auto function = [this](const char* name) {
    return [this, name](auto... arguments) { return number(name, {arguments...}); };
  };
  return {.warmup = nqueens::Warmup{
              function("attacks"), function("fallingDiagonal"), function("risingDiagonal"),
              function("freeSquares"), function("nextFalling"), function("nextRising"),
              [this](const Board& board) {
                const nqueens::Boards result = call("mirror", {{}, {board}}).boards;
                return result.empty() ? Board{} : result[0];
              }}};
}

}  // namespace kata

nqueens::Subject nqueens::subject() { return kata::current_proxy->subject(); }
