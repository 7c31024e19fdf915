#include "practice/target.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/course.hpp"
#include "course/store.hpp"
#include "files/errors.hpp"
#include "files/files.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const Kata& implied_kata(const Workspace& workspace) {
  const Kata* here = kata_holding(workspace, fs::current_path());
  return here != nullptr ? *here : Course(workspace).current();
}

bool looks_like_path(const std::string& word) {
  std::error_code ignored;
  return word.find_first_of("./") != std::string::npos || fs::is_regular_file(word, ignored);
}

void require_file(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) {
    throw UsageError(fmt::format("there is no file '{}'; check the path", file.string()));
  }
  if (error) throw UsageError(fmt::format("cannot read '{}': {}", file.string(), error.message()));
  if (!fs::is_regular_file(status)) {
    throw UsageError(fmt::format("'{}' is {}; name the C++ file that holds the solution",
                                 file.string(),
                                 fs::is_directory(status) ? "a folder" : "not an ordinary file"));
  }
}

const Kata& kata_of_file(const Workspace& workspace, const fs::path& file) {
  for (const fs::path& clue : {file, fs::current_path()}) {
    if (const Kata* kata = kata_holding(workspace, clue)) return *kata;
  }
  const Course course(workspace);
  const Kata& current = course.current();
  if (course.stage(current) != Stage::not_started) return current;
  throw UsageError(fmt::format("which kata is '{}' for? Name one before the file, as in: {} {}",
                               file.string(), current.name, shell_word(file.string())));
}

}  // namespace

bool Target::is_stub() const {
  std::error_code ignored;
  return fs::equivalent(file, kata.stub(), ignored);
}

std::string Target::as_typed() const {
  return is_own_solution ? kata.name : kata.name + " " + shell_word(file.string());
}

const Kata* kata_holding(const Workspace& workspace, const fs::path& path) {
  for (fs::path folder = fs::absolute(path).lexically_normal(); folder.has_relative_path();
       folder = folder.parent_path()) {
    for (const Kata& kata : workspace.katas) {
      std::error_code ignored;
      if (fs::equivalent(folder, kata.folder, ignored)) return &kata;
    }
  }
  return nullptr;
}

const Kata& chosen_kata(const Workspace& workspace, const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("KATA");
  return name ? workspace.kata(*name) : implied_kata(workspace);
}

Target chosen_target(const Workspace& workspace, const Arguments& arguments) {
  const std::optional<std::string> first = arguments.text("KATA");
  const bool is_lone_file = first && !arguments.has("FILE") && workspace.find(*first) == nullptr &&
                            looks_like_path(*first);
  const std::optional<fs::path> named = is_lone_file ? first : arguments.text("FILE");
  if (named && arguments.has("--reference")) {
    throw UsageError("give either a file or --reference, not both");
  }
  if (is_lone_file) require_file(*named);
  const Kata& kata =
      is_lone_file ? kata_of_file(workspace, *named) : chosen_kata(workspace, arguments);
  if (arguments.has("--reference")) return {kata, shown_path(kata.reference())};

  const bool is_started = workspace.belongs_to_user && fs::exists(kata.solution());
  const fs::path file = named.value_or(shown_path(is_started ? kata.solution() : kata.stub()));
  require_file(file);
  return {kata, file, is_started && fs::equivalent(file, kata.solution())};
}

void refuse_during_an_interview(const Workspace& workspace, const Target& target) {
  if (!workspace.belongs_to_user) return;
  const Interview interview = load_progress(workspace).interview;
  std::error_code elsewhere;
  if (!interview.rounds.empty() &&
      fs::equivalent(fs::absolute(target.file).parent_path(),
                     interviews_folder(workspace) / std::to_string(interview.number), elsewhere))
    throw UsageError("this file's interview is still under way; ask again when it has ended");
}

std::vector<fs::path> references_of(const Kata& kata) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::directory_iterator(kata.folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("reference") && name.ends_with(".cpp")) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace kata
