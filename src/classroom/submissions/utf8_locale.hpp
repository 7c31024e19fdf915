// libarchive reads and writes names in the locale's encoding, and none at all if that cannot hold
// them. While one of these lives, its thread's is UTF-8.
#pragma once

#include <clocale>

namespace kata {

class Utf8Locale {
 public:
  Utf8Locale() = default;
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(previous_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
  locale_t locale_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous_ = uselocale(locale_);
};

}  // namespace kata
