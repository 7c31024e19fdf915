#include "quiz/schedule.hpp"

#include <algorithm>

namespace kata {

Card reviewed(const std::optional<Card>& card, Rating rating, int day, int interview_day) {
  constexpr int kLongestInterval = 127;
  const auto after = [&](int days) {
    const int interval = fitted_interval(days, day, interview_day);
    return Card{interval, day + interval};
  };
  if (rating == Rating::missed) return after(1);
  if (rating == Rating::partly) return after(2);
  // Knowing it before it is due says nothing about how long it will last.
  if (card && card->due_day > day) return *card;
  const int last = card ? std::clamp(card->interval_days, 1, kLongestInterval) : 1;
  return after(std::min(2 * last + 1, kLongestInterval));
}

}  // namespace kata
