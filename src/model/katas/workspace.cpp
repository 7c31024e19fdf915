#include "katas/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "files/errors.hpp"
#include "files/files.hpp"
#include "system/locations.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::vector<fs::path> kata_folders(const fs::path& root) {
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(root / "katas", ignored)) {
    if (fs::exists(entry.path() / "kata.toml", ignored)) folders.push_back(entry.path());
  }
  std::sort(folders.begin(), folders.end());
  return folders;
}

std::optional<fs::path> users_root() {
  if (const auto given = environment_variable("KATA_WORKSPACE")) return fs::absolute(*given);
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (!kata_folders(folder).empty()) return folder;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

}  // namespace

Workspace Workspace::open() {
  const std::optional<fs::path> root = users_root();
  Workspace workspace = at(root.value_or(data_dir()));
  workspace.belongs_to_user = root.has_value();
  return workspace;
}

Workspace Workspace::at(const fs::path& root) {
  Workspace workspace{.root = root};
  for (const fs::path& folder : kata_folders(workspace.root)) {
    workspace.katas.push_back(load_kata(folder));
  }
  if (workspace.katas.empty()) {
    throw UsageError("there are no katas in " + (workspace.root / "katas").string());
  }
  return workspace;
}

const Kata* Workspace::find(const std::string& wanted) const {
  for (const Kata& kata : katas) {
    std::error_code ignored;
    if (wanted == kata.name || wanted == std::to_string(kata.number) ||
        wanted == fmt::format("{:02}", kata.number) || wanted == kata.folder.filename() ||
        fs::equivalent(wanted, kata.folder, ignored) ||
        fs::equivalent(root / wanted, kata.folder, ignored)) {
      return &kata;
    }
  }
  return nullptr;
}

const Kata& Workspace::kata(const std::string& wanted) const {
  if (const Kata* found = find(wanted)) return *found;
  std::vector<std::string> names;
  names.reserve(katas.size());
  for (const Kata& known : katas) names.push_back(known.name);
  throw UsageError(fmt::format("there is no kata '{}'; choose from {}", wanted, join(names, ", ")));
}

fs::path Workspace::state_dir() const {
  if (!belongs_to_user) {
    throw UsageError("this folder is not in a workspace; make one with: kata init DIR");
  }
  return root / ".kata";
}

std::vector<Kata> Workspace::katas_in(const std::string& list) const {
  std::set<std::string> names;
  for (const std::string& word : split(replace_all(list, " ", ","), ',')) {
    if (!word.empty()) names.insert(kata(word).name);
  }
  if (names.empty()) throw UsageError("--kata takes a list such as scan,sets");
  std::vector<Kata> chosen = katas;
  std::erase_if(chosen, [&](const Kata& kata) { return !names.contains(kata.name); });
  return chosen;
}

std::string shown_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  const fs::path relative = whole.lexically_relative(fs::current_path());
  return relative.empty() || *relative.begin() == ".." ? whole.string() : relative.string();
}

}  // namespace kata
