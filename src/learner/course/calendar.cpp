#include "course/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <ctime>

namespace kata {
namespace {

constexpr std::time_t kSecondsPerDay = 24 * 60 * 60;

std::string formatted(int day, const char* format) {
  const std::time_t midnight = day * kSecondsPerDay;
  std::tm parts{};
  std::array<char, 64> text{};
  std::strftime(text.data(), text.size(), format, gmtime_r(&midnight, &parts));
  return text.data();
}

}  // namespace

int today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return static_cast<int>((now + local.tm_gmtoff) / kSecondsPerDay);
}

std::optional<int> day_of(const std::string& date) {
  std::tm parts{};
  const char* rest = strptime(date.c_str(), "%Y-%m-%d", &parts);
  const auto parsed = std::chrono::year(1900 + parts.tm_year) / (parts.tm_mon + 1) / parts.tm_mday;
  if (rest == nullptr || *rest != '\0' || !parsed.ok()) return std::nullopt;
  return std::chrono::sys_days(parsed).time_since_epoch().count();
}

std::string date_of(int day) { return formatted(day, "%A %-d %B"); }

std::string minutes_and_seconds(double seconds) {
  const long whole = std::max(0L, std::lround(seconds));
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

int fitted_interval(int days, int from_day, int interview_day) {
  if (interview_day <= from_day) return days;
  return std::clamp((interview_day - from_day) / 2, 1, std::max(days, 1));
}

}  // namespace kata
