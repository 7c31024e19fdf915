#include "terminal/progress.hpp"

#include <fmt/format.h>

#include <cmath>

#include "files/files.hpp"
#include "system/descriptor.hpp"

namespace kata {
namespace {

constexpr std::chrono::milliseconds kQuietStart{1000};
constexpr std::chrono::milliseconds kTerminalInterval{250};
constexpr std::chrono::milliseconds kLogInterval{10'000};

std::string rough_duration(double seconds) {
  constexpr double kMinute = 60;
  constexpr double kHour = 60 * kMinute;
  constexpr double kDay = 24 * kHour;
  if (seconds < 2 * kMinute) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 2 * kHour) return fmt::format("{:.0f} min", seconds / kMinute);
  if (seconds < 2 * kDay) return fmt::format("{:.0f} h", seconds / kHour);
  return fmt::format("{:.0f} days", seconds / kDay);
}

}  // namespace

std::string progress_text(double share_done, double seconds_so_far) {
  if (share_done <= 0) return "0% done, time left not known yet";
  const double seconds_left = seconds_so_far * (1 - share_done) / share_done;
  return fmt::format("{}% done, about {} left", static_cast<int>(100 * share_done),
                     rough_duration(seconds_left));
}

ProgressMeter::ProgressMeter()
    : on_terminal_(is_a_terminal(kStandardError)), next_report_(start_ + kQuietStart) {}

ProgressMeter::~ProgressMeter() {
  if (line_width_ > 0) rewrite_line("");
}

void ProgressMeter::show(double share_done) {
  const std::lock_guard lock(mutex_);
  const Clock::time_point now = Clock::now();
  if (now < next_report_) return;
  next_report_ = now + (on_terminal_ ? kTerminalInterval : kLogInterval);
  const std::string text =
      progress_text(share_done, std::chrono::duration<double>(now - start_).count());
  if (on_terminal_) {
    rewrite_line(text);
  } else {
    write_all(kStandardError, text + "\n");
  }
}

// Blanks with spaces rather than an escape sequence, which not every terminal knows.
void ProgressMeter::rewrite_line(const std::string& text) {
  write_all(kStandardError, "\r" + std::string(line_width_, ' ') + "\r" + text);
  line_width_ = text.size();
}

}  // namespace kata
