#include "encoding/encoding.hpp"

#ifdef KATA_HAS_ICONV
#include <iconv.h>
#endif

#ifdef KATA_HAS_ICU
#include <unicode/ucsdet.h>
#endif

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "text/utf8.hpp"

namespace kata {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";
constexpr const char* kLatin1 = "ISO-8859-1";

// Nothing if the bytes are not valid in `from`, or have a character that `to` lacks.
std::optional<std::string> recode([[maybe_unused]] std::string bytes,
                                  [[maybe_unused]] const std::string& from,
                                  [[maybe_unused]] const std::string& to) {
#ifdef KATA_HAS_ICONV
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string result(4 * bytes.size(), '\0');
  char* input = bytes.data();
  char* output = result.data();
  std::size_t unread = bytes.size();
  std::size_t room = result.size();
  iconv(converter, &input, &unread, &output, &room);
  iconv_close(converter);
  result.resize(result.size() - room);
  return unread == 0 ? std::optional(result) : std::nullopt;
#else
  return std::nullopt;
#endif
}

// The forms of UTF-16 and UTF-32 that ICU sees signs of, the likeliest first.
std::vector<std::string> wide_encodings_of([[maybe_unused]] std::string_view bytes) {
  std::vector<std::string> names;
#ifdef KATA_HAS_ICU
  constexpr std::size_t kSample = 256;  // It also tries every language, which is slow.
  constexpr int kMerelyPossible = 10;   // The confidence that it has with no sign either way.
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length follows
  ucsdet_setText(detector.getAlias(), bytes.data(), std::min(bytes.size(), kSample), &error);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &error);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const std::string name = ucsdet_getName(match, &error);
    const bool is_wide = name.starts_with("UTF-16") || name.starts_with("UTF-32");
    if (is_wide && ucsdet_getConfidence(match, &error) > kMerelyPossible) names.push_back(name);
  }
#endif
  return names;
}

// Chinese comes in pairs of high bytes. Accents in Latin-1 stand alone, and its no-break space
// (A0) begins no common character of GBK. ICU takes code with a short Chinese comment for Latin-1.
bool looks_like_gbk(std::string_view bytes) {
  const auto is_high = [&](std::size_t at) { return (bytes[at] & 0x80) != 0; };
  int balance = 0;
  for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
    if (!is_high(at)) continue;
    if (bytes[at] == '\xA0' || bytes.substr(at).starts_with("\u00A0")) return false;
    balance += is_high(++at) ? 1 : -1;
  }
  return balance > 0;
}

// Keeps what is UTF-8 already, since a file pasted together may hold both.
std::string code_from_latin1(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    if (const std::size_t length = utf8_length(bytes)) {
      text += bytes.substr(0, length);
      bytes.remove_prefix(length);
      continue;
    }
    const auto byte = static_cast<unsigned char>(bytes[0]);
    text += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    bytes.remove_prefix(1);
    // Shift JIS and Big5 end some characters with the byte of a backslash, which at the end of a
    // comment would swallow the next line.
    if (bytes.starts_with("\\\n") || bytes.starts_with("\\\r")) bytes.remove_prefix(1);
  }
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

}  // namespace

Decoded decode_text(std::string_view bytes, const char* legacy) {
  std::vector<std::string> names = wide_encodings_of(bytes);
  names.insert(names.end(), {"UTF-8", legacy, kLatin1});
  for (const std::string& name : names) {
    const std::optional<std::string> text = recode(std::string(bytes), name, "UTF-8");
    if (!text) continue;
    const bool is_marked = text->starts_with(kByteOrderMark);
    return {text->substr(is_marked ? kByteOrderMark.size() : 0), {name, is_marked}};
  }
  return {std::string(bytes), {kLatin1}};  // A C library without its converters.
}

std::string encode_text(std::string_view text, const Encoding& encoding) {
  const std::string mark(encoding.has_byte_order_mark ? kByteOrderMark : "");
  if (auto bytes = recode(mark + std::string(text), "UTF-8", encoding.name)) return *bytes;
  throw std::runtime_error("the text cannot be written as " + encoding.name);
}

std::string decode_code(std::string_view bytes) {
  const Decoded decoded = decode_text(bytes, looks_like_gbk(bytes) ? "GB18030" : kLatin1);
  return decoded.encoding.name == kLatin1 ? code_from_latin1(bytes) : decoded.text;
}

}  // namespace kata
