// Spaced repetition: a missed question returns tomorrow, and a known one after 3, 7, 15... days.
#pragma once

#include <optional>

#include "course/calendar.hpp"
#include "course/progress.hpp"

namespace kata {

enum class Rating { missed, partly, knew };

// `card` is empty for a question that was never asked.
Card reviewed(const std::optional<Card>& card, Rating rating, int day, int interview_day = 0);

}  // namespace kata
