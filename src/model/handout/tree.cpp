#include "handout/tree.hpp"

#include <fmt/format.h>

#include "files/errors.hpp"
#include "system/interrupt.hpp"
#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

bool is_by_product(const std::string& name) {
  return name.starts_with('.') || name.ends_with('~') || name == "build" ||
         name == "node_modules" || name == "__pycache__";
}

// Whatever else is in a kata's folder is a learner's.
bool belongs_to_kata(const std::string& name) {
  return name == "README.md" || name == "kata.toml" || name == "stub.cpp" ||
         (name.starts_with("reference") && name.ends_with(".cpp"));
}

void add(FileTree& files, const fs::path& root, const fs::path& path) {
  if (fs::is_regular_file(root / path)) files[path] = read_file(root / path);
  if (!fs::is_directory(root / path)) return;
  for (const auto& entry : fs::directory_iterator(root / path)) {
    const fs::path name = entry.path().filename();
    if (!is_by_product(name)) add(files, root, path / name);
  }
}

void require_empty(const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw UsageError(folder.string() + " is a file; name a new folder");
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename() == ".git") continue;
    throw UsageError(fmt::format("{} is not empty (it holds {}); name a new folder",
                                 folder.string(), entry.path().filename().string()));
  }
}

// For all who may read it, so that the umask holds.
void make_runnable(const fs::path& file) {
  constexpr fs::perms kRead =
      fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read;
  const auto readers = static_cast<unsigned>(fs::status(file).permissions() & kRead);
  fs::permissions(file, static_cast<fs::perms>(readers >> 2), fs::perm_options::add);
}

}  // namespace

std::string folder_of(const Kata& kata) { return "katas/" + kata.folder.filename().string() + '/'; }

FileTree fresh_workspace(const std::vector<Kata>& katas) {
  FileTree files;
  for (const std::string& name : split(KATA_SHIPPED " katas/README.md katas/pattern.md", ' ')) {
    add(files, data_dir(), name);
  }
  for (const Kata& kata : katas) {
    for (const auto& entry : fs::directory_iterator(kata.folder)) {
      const std::string name = entry.path().filename();
      if (belongs_to_kata(name)) files[folder_of(kata) + name] = read_file(entry.path());
    }
  }
  return files;
}

void write_tree(const FileTree& files, const fs::path& folder) {
  std::error_code error;
  if (!fs::exists(folder, error) && !fs::create_directories(folder, error)) {
    throw UsageError(
        fmt::format("cannot make the folder '{}': {}", folder.string(), error.message()));
  }
  require_empty(folder);
  try {
    for (const auto& [path, content] : files) {
      throw_if_interrupted();
      write_file(folder / path, content);
      if (content.starts_with("#!")) make_runnable(folder / path);
    }
  } catch (...) {
    for (const auto& file : files) fs::remove_all(folder / *fs::path(file.first).begin(), error);
    throw;
  }
}

}  // namespace kata
