#include "outputs/template.hpp"

#include "files/files.hpp"
#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata {

View shown(std::string_view text) {
  if (text.empty()) return false;
  // XML forbids these two as well as the control characters.
  return replace_all(replace_all(printable(text), "\xEF\xBF\xBE", "\uFFFD"), "\xEF\xBF\xBF",
                     "\uFFFD");
}

Template::Template(const std::string& path) : mustache_(read_file(data_dir() / path)) {
  if (!mustache_.is_valid()) throw std::runtime_error(path + ": " + mustache_.error_message());
}

std::string Template::render(const View& view) {
  // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.VirtualCall): the library means its own push().
  return mustache_.render(view);
}

}  // namespace kata
