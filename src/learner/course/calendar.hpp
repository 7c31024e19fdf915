// Days are local days since 1970, so that "tomorrow" begins at the learner's midnight.
#pragma once

#include <optional>
#include <string>

namespace kata {

int today();

// Of a date written as 2027-01-05.
std::optional<int> day_of(const std::string& date);

std::string date_of(int day);                     // "Tuesday 5 January"
std::string minutes_and_seconds(double seconds);  // "12:05"

// An interval of spaced practice, cut so that the thing comes round again before the interview.
// `interview_day` is 0 if there is none.
int fitted_interval(int days, int from_day, int interview_day);

}  // namespace kata
