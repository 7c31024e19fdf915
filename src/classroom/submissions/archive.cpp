#include "submissions/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <deque>
#include <memory>
#include <system_error>

#include "sheets/pattern.hpp"
#include "submissions/utf8_locale.hpp"
#include "system/interrupt.hpp"
#include "system/storage.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

constexpr std::size_t kLongestPath = 1000;

using Reader = std::unique_ptr<archive, int (*)(archive*)>;

// Throws an UnpackingFailure instead if the fault is the machine's.
std::string damage_in(const Reader& reader) {
  const int error = archive_errno(reader.get());
  if (error == ENOMEM || error == EIO || error == EMFILE || error == ENFILE || error == ENOSPC) {
    throw UnpackingFailure("cannot unpack an archive: " + std::generic_category().message(error));
  }
  const char* cause = archive_error_string(reader.get());
  return fmt::format("is damaged or not an archive ({})", trim(cause ? cause : "no reason given"));
}

// A zip with no members is its closing record alone, in which libarchive sees no format.
bool has_no_members(const fs::path& archive) {
  const std::string start = read_file(archive, 4);
  return start.empty() || start == "PK\x05\x06";
}

Reader open_archive(const fs::path& path) {
  Reader reader(archive_read_new(), archive_read_free);
  // A zip is read by its directory, so that one cut short is an error and not a smaller class.
  for (const auto support : {archive_read_support_format_zip_seekable,
                             archive_read_support_format_tar, archive_read_support_format_7zip,
                             archive_read_support_format_rar, archive_read_support_format_rar5,
                             archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
    support(reader.get());
  }
  archive_read_set_options(reader.get(), "zip:!mac-ext");
  if (archive_read_open_filename(reader.get(), path.c_str(), 1 << 16) != ARCHIVE_OK) {
    throw ArchiveRefusal(damage_in(reader));
  }
  return reader;
}

File describe(archive_entry* entry) {
  const char* name = archive_entry_pathname(entry);
  const std::string written = name != nullptr ? name : "(unreadable name)";
  const auto type = archive_entry_filetype(entry);
  File file{.path = clean_path(written),
            .size = static_cast<std::uintmax_t>(std::max<la_int64_t>(archive_entry_size(entry), 0)),
            .is_folder = type == AE_IFDIR};
  if (contains("/" + file.path + "/", "/../") || (written.starts_with('/') && !file.path.empty())) {
    file.fault = "has a path that leads out of the archive";
  } else if (type == AE_IFLNK || archive_entry_hardlink(entry) != nullptr) {
    file.fault = "is a link";
  } else if (type != AE_IFREG && !file.is_folder) {
    file.fault = "is not an ordinary file";
  } else if (archive_entry_is_encrypted(entry) != 0) {
    file.fault = "needs a password";
  } else if (file.path.size() > kLongestPath) {
    file.path = shortened(file.path, kLongestPath);
    file.fault = "has a path of over 1,000 bytes";
  } else if (file.size > kForAStudent.megabytes << 20 &&
             !match(R"((assignment_\d+_export/)?submission_metadata\.yml)", file.path)) {
    file.fault = fmt::format("is over the limit of {} MB", kForAStudent.megabytes);
  }
  return file;
}

// How much of a file can be of use: all of an archive, the start of anything that may be text.
std::uintmax_t useful_bytes(const File& file) {
  if (is_archive(file.path) || file.name() == "submission_metadata.yml") return file.size;
  const bool may_be_text = is_cpp(file.path) || is_header(file.path) ||
                           match("|txt|def|dat|html", extension_of(file.path));
  return may_be_text ? kLargestSource : 0;
}

// A write that fails is the machine's fault, and is not an ArchiveRefusal.
void copy_data(const Reader& reader, File& file, std::uintmax_t wanted) {
  const Descriptor copy = create_private_file(file.stored);
  std::array<char, 1 << 16> buffer;
  for (std::uintmax_t copied = 0; copied <= wanted;) {
    const la_ssize_t count = archive_read_data(reader.get(), buffer.data(), buffer.size());
    if (count < 0) file.fault = damage_in(reader);
    if (count <= 0) return;
    if (!write_all(copy.number(), {buffer.data(), static_cast<std::size_t>(count)})) {
      throw_errno("cannot write " + file.stored.string());
    }
    copied += count;
    if (copied > file.size) {
      file.fault = "is larger than the archive says";
      return;
    }
  }
}

}  // namespace

void Allowance::take_file() {
  if (++files_used > files) throw ArchiveRefusal("holds more than " + counted(files, "file"));
}

void Allowance::take_bytes(std::uintmax_t bytes) {
  bytes_used += bytes;
  if (bytes_used > megabytes << 20) {
    throw ArchiveRefusal(fmt::format("unpacks to more than {} MB", with_commas(megabytes)));
  }
}

Files Unpacker::unpack(const fs::path& archive, Allowance& allowance) {
  if (has_no_members(archive)) return {};
  const Utf8Locale locale;
  const Reader reader = open_archive(archive);
  // In a class's zip, one student's huge file must not use up everybody's allowance.
  const bool counts_skipped =
      allowance.files == kForAStudent.files || read_file(archive, 2) != "PK";
  fs::create_directories(folder_);
  Files files;
  for (archive_entry* entry = nullptr;;) {
    throw_if_interrupted();
    const int status = archive_read_next_header(reader.get(), &entry);
    if (status == ARCHIVE_EOF) return files;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) throw ArchiveRefusal(damage_in(reader));
    File file = describe(entry);
    file.origin = file.path;
    const bool litter = is_litter(file.path);
    const std::uintmax_t wanted =
        litter || file.is_folder || !file.fault.empty() ? 0 : useful_bytes(file);
    allowance.take_bytes(counts_skipped ? file.size : std::min(file.size, wanted));
    if (litter) allowance.take_bytes(1 << 10);  // Not counted as files, but not endless.
    if (litter || file.path.empty()) continue;
    allowance.take_file();
    if (wanted > 0) {
      file.stored = folder_ / std::to_string(stored_++);
      copy_data(reader, file, wanted);
    }
    files.push_back(std::move(file));
  }
}

Files Unpacker::open_archives(const Files& files) {
  Allowance allowance = kForAStudent;
  std::deque<std::pair<File, int>> waiting;
  for (const File& file : files) waiting.emplace_back(file, 0);
  Files opened;
  for (; !waiting.empty(); waiting.pop_front()) {
    const auto [file, depth] = waiting.front();
    try {
      if (!file.fault.empty()) throw ArchiveRefusal(file.fault);
      if (file.is_folder) continue;
      if (!is_archive(file.path) || file.stored.empty()) {
        opened.push_back(file);
        continue;
      }
      if (depth == kDeepestArchive) {
        throw ArchiveRefusal(fmt::format("is an archive more than {} deep", kDeepestArchive));
      }
      Files members = unpack(file.stored, allowance);
      if (members.empty()) opened.emplace_back(file).is_empty_archive = true;
      for (File& member : members) {
        member.origin = file.origin + "/" + member.path;
        member.path = file.path + "/" + member.path;
        member.submitted = file.submitted;
        member.labelled_late = file.labelled_late;
        waiting.emplace_back(std::move(member), depth + 1);
      }
    } catch (const ArchiveRefusal& refusal) {
      throw ArchiveRefusal(file.path + " " + refusal.what());
    }
  }
  make_origins_unique(opened);
  return opened;
}

}  // namespace kata
