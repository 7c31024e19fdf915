#include "submissions/folder.hpp"

#include <algorithm>

#include "system/interrupt.hpp"
#include "system/storage.hpp"

namespace kata {

Listing list_folder(const fs::path& root, const std::vector<fs::path>& excluded) {
  const fs::path base = fs::canonical(root);
  std::vector<fs::path> skipped;
  skipped.reserve(excluded.size());
  for (const fs::path& path : excluded) skipped.push_back(fs::weakly_canonical(fs::absolute(path)));

  Listing listing;
  for (auto entry = fs::recursive_directory_iterator(base); entry != fs::end(entry); ++entry) {
    throw_if_interrupted();
    const fs::path& path = entry->path();
    File file{.path = clean_path(path.lexically_relative(base).native())};
    file.origin = file.path;
    if (file.name() == ".git" && entry.depth() > 0) listing.holds_clones = true;
    if (is_litter(file.name()) || std::count(skipped.begin(), skipped.end(), path) > 0) {
      entry.disable_recursion_pending();
      continue;
    }
    const fs::file_status status = entry->symlink_status();
    file.is_folder = fs::is_directory(status);
    file.is_link = fs::is_symlink(status);
    if (!file.is_link && !is_readable(path)) {
      file.fault = "cannot be read: permission is denied";
      entry.disable_recursion_pending();
    } else if (("/" + file.path + "/").find("/../") != std::string::npos) {
      file.fault = "has a name that leads out of its folder";  // By way of backslashes.
    } else if (fs::is_regular_file(status)) {
      file.stored = path;
      file.size = entry->file_size();
    }
    listing.files.push_back(std::move(file));
  }
  std::sort(listing.files.begin(), listing.files.end(), [](const File& a, const File& b) {
    return std::tie(a.path, a.stored) < std::tie(b.path, b.stored);
  });
  return listing;
}

}  // namespace kata
