#include "judge/survey.hpp"

#include "technique/measure.hpp"

namespace kata {
namespace {

using nqueens::Answer;

// An endless loop is stopped by its steps, which take no time to speak of. These are the others.
constexpr int kMostLimitsWaitedFor = 2;
constexpr long long kStepsOfASmallBoard = 2'000'000;

class Surveyor {
 public:
  explicit Surveyor(Attempt& attempt)
      : attempt_(attempt),
        session_(attempt.session),
        sizing_(session_.entry().sizing.value()),
        most_steps_(std::max(kStepsAfterAFault, session_.dearest_call().steps)) {}

  Survey run() {
    survey_.largest_measurable = kLargestMeasuredSize;
    for (int n = 1; n <= nqueens::kLargestRequiredSize; ++n) {
      if (!session_.examinee().is_excused_from(n)) try_first_calls(n);
    }
    if (!attempt_.form().prints()) try_later_calls();
    session_.limit_steps(LLONG_MAX);
    return survey_;
  }

 private:
  std::optional<Answer> answer_to(int n, const Values& arguments) {
    if (limits_met_ == kMostLimitsWaitedFor) return std::nullopt;
    session_.limit_steps(n < kSmallestMeasuredSize ? kStepsOfASmallBoard : most_steps_);
    try {
      const Values result = session_.call(session_.entry().telltale(), arguments);
      if (!attempt_.transcript.doubts.contains(n)) return sizing_.answer_in(result);
    } catch (const Mishap& mishap) {
      if (mishap.stop.is_a_limit() && mishap.stop.cause != StopCause::out_of_steps) ++limits_met_;
    }
    return std::nullopt;
  }

  bool is_right(int n, const std::optional<Answer>& answer) const {
    return answer && !nqueens::find_any_fault(sizing_.task, n, *answer);
  }

  void try_first_calls(int n) {
    session_.restart();
    const std::optional<Answer> answer = answer_to(n, sizing_.arguments(n));
    if (!answer && n >= kSmallestMeasuredSize)
      survey_.largest_measurable = std::min(survey_.largest_measurable, n - 1);
    survey_.finds_anything |= answer && n >= 4 && answer->count > 0;
    if (is_right(n, answer)) right_at_first_.push_back(n);

    std::vector<bool> results{is_right(n, answer)};
    for (const Values& arguments : sizing_.other_cases(n)) {
      session_.restart();
      const std::optional<Answer> given = answer_to(n, arguments);
      results.push_back(given && !nqueens::find_difference(n, given->boards,
                                                           sizing_.right_answer(arguments).boards));
    }
    const auto right = static_cast<double>(std::ranges::count(results, true));
    survey_.sizes.push_back({n, right / static_cast<double>(results.size())});
  }

  // Only sizes that are right take part, so that no other fault can pass for stale state.
  void try_later_calls() {
    std::vector<int> calls = right_at_first_;
    calls.insert(calls.end(), right_at_first_.rbegin(), right_at_first_.rend());
    session_.restart();
    limits_met_ = 0;
    for (const int n : calls) {
      if (!is_right(n, answer_to(n, sizing_.arguments(n))))
        std::ranges::find(survey_.sizes, n, &SizeMerit::n)->only_at_first = true;
    }
  }

  Attempt& attempt_;
  Session& session_;
  const Sizing& sizing_;
  long long most_steps_;
  int limits_met_ = 0;
  std::vector<int> right_at_first_;
  Survey survey_;
};

}  // namespace

Survey survey_sizes(Attempt& attempt) { return Surveyor(attempt).run(); }

}  // namespace kata
