#include "outputs/html.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include "text/text.hpp"

namespace kata {
namespace {

// They are words and not markup, since a platform's editor or export may drop that.
constexpr std::string_view kOpening = "[Feedback from the grader]";
constexpr std::string_view kClosing = "[End of the feedback]";

std::string escaped(std::string_view text) {
  const std::string valid = printable(text);
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(valid.data());
  std::string html;
  for (utf8proc_ssize_t at = 0; at < std::ssize(valid);) {
    utf8proc_int32_t code = 0;
    at +=
        std::max<utf8proc_ssize_t>(utf8proc_iterate(bytes + at, std::ssize(valid) - at, &code), 1);
    const std::string plain(1, static_cast<char>(code));
    html += code < 0x80 && !contains("&<>\"'\\\t", plain) ? plain : fmt::format("&#{};", code);
  }
  return html;
}

std::string without_our_feedback(std::string cell) {
  std::size_t begin = cell.find(kOpening);
  std::size_t end = cell.rfind(kClosing);
  if (begin == std::string::npos || end == std::string::npos || end < begin) return cell;
  end += kClosing.size();
  if (cell.substr(0, begin).ends_with("<pre>") && cell.substr(end).starts_with("</pre>")) {
    begin -= std::string_view("<pre>").size();
    end += std::string_view("</pre>").size();
  }
  return cell.erase(begin, end - begin);
}

}  // namespace

std::string prose_html(std::string_view text) {
  constexpr std::size_t kLongestCode = 200;
  std::string html;
  std::size_t done = 0;
  for (std::size_t open = text.find('`'); open != std::string_view::npos;) {
    const std::size_t close = text.find('`', open + 1);
    if (close == std::string_view::npos) break;
    // A linker quotes `like this', which has no partner: the next backtick then opens a word.
    const bool is_a_pair =
        close - open <= kLongestCode && !contains(" \n(", text.substr(close - 1, 1));
    if (is_a_pair) {
      html += escaped(text.substr(done, open - done)) + "<code>" +
              escaped(text.substr(open + 1, close - open - 1)) + "</code>";
      done = close + 1;
    }
    open = is_a_pair ? text.find('`', done) : close;
  }
  return html + escaped(text.substr(done));
}

std::string comments_with(std::string_view feedback, const std::string& cell) {
  constexpr std::size_t kMostBytes = 12'000;  // Even as HTML, it then fits a spreadsheet's cell.
  const std::string html = escaped(shortened(trim(feedback), kMostBytes));
  return fmt::format("{}<pre>{}<br>{}<br>{}</pre>", without_our_feedback(cell), kOpening,
                     replace_all(html, "\n", "<br>"), kClosing);
}

}  // namespace kata
