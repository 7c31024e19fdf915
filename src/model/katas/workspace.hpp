// The folder that a learner works in: katas/, their solutions, and .kata/ for all else of theirs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "katas/kata.hpp"

namespace kata {

struct Workspace {
  // $KATA_WORKSPACE, which the launcher sets; else the nearest workspace at or above the current
  // folder; else the installed katas, which can grade any file but hold nobody's work.
  static Workspace open();
  static Workspace at(const std::filesystem::path& root);

  std::filesystem::path root;
  std::vector<Kata> katas;  // In the order of their numbers.
  bool belongs_to_user = true;

  // By name, number or folder (also a path to the folder).
  const Kata* find(const std::string& wanted) const;

  // The same, but throws a UsageError that lists the katas.
  const Kata& kata(const std::string& wanted) const;

  // From a list such as "scan,sets", in the course's order however they were typed.
  std::vector<Kata> katas_in(const std::string& list) const;

  // The course's rubric, in a handout that carries one.
  std::filesystem::path rubric() const { return root / "rubric.toml"; }

  // Where progress and backups go. Throws UsageError outside a workspace of the user's.
  std::filesystem::path state_dir() const;
};

// A path as it is best shown and typed: relative if it lies below the current folder.
std::string shown_path(const std::filesystem::path& path);

}  // namespace kata
