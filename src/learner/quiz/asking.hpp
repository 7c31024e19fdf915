// Puts one question to the learner. It gives nothing if the learner stops instead.
#pragma once

#include <optional>

#include "course/progress.hpp"
#include "quiz/deck.hpp"
#include "quiz/schedule.hpp"

namespace kata {

// A drill is marked. For a question, the learner sees the model answer and rates themselves.
std::optional<Rating> ask_topic(const Topic& topic, std::mt19937& random);

// Sets when the topic is asked next.
void schedule(Progress& progress, const Topic& topic, Rating rating);

}  // namespace kata
