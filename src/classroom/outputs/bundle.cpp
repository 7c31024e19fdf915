#include "outputs/bundle.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

#include "submissions/utf8_locale.hpp"

namespace kata {
namespace {

using Writer = std::unique_ptr<archive, int (*)(archive*)>;

la_ssize_t append(archive* /*writer*/, void* bytes, const void* data, std::size_t size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

std::string packed(const Bundle& files, void (*choose_format)(archive*)) {
  constexpr time_t kYear2020 = 1'577'880'000;
  const Utf8Locale locale;
  std::string bytes;
  const Writer writer(archive_write_new(), archive_write_free);
  const auto require = [&](la_ssize_t status) {
    if (status >= 0) return;
    const char* cause = archive_error_string(writer.get());
    throw std::runtime_error(std::string("cannot make an archive: ") + (cause ? cause : ""));
  };
  choose_format(writer.get());
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  require(archive_write_open(writer.get(), &bytes, nullptr, append, nullptr));
  for (const auto& [path, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (content.starts_with("#!") ? 0755 : 0644));
    archive_entry_set_size(entry.get(), std::ssize(content));
    archive_entry_set_mtime(entry.get(), kYear2020, 0);
    require(archive_write_header(writer.get(), entry.get()));
    require(archive_write_data(writer.get(), content.data(), content.size()));
  }
  require(archive_write_close(writer.get()));
  return bytes;
}

}  // namespace

std::string as_zip(const Bundle& files) {
  return packed(files, [](archive* writer) { archive_write_set_format_zip(writer); });
}

std::string as_tar_gz(const Bundle& files) {
  return packed(files, [](archive* writer) {
    archive_write_set_format_gnutar(writer);
    archive_write_add_filter_gzip(writer);
    archive_write_set_options(writer, "gzip:!timestamp");
  });
}

}  // namespace kata
