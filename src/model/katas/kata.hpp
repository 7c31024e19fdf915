// One exercise, as its folder and kata.toml describe it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "entry_points/entry_point.hpp"
#include "katas/technique.hpp"

namespace kata {

struct Question {
  // Where an interview asks it.
  enum class Step { cross_question, clarify, approach, dry_run, cost, follow_up };

  std::string id;
  std::string ask;
  std::string answer;
  Step step = Step::cross_question;
};

struct Kata {
  int number = 0;    // 3, for the folder 03-bitmask.
  std::string name;  // "bitmask".
  std::filesystem::path folder;
  std::string title;
  std::string summary;
  const EntryPoint* entry = nullptr;  // Never null in a kata that was loaded.
  bool optional = false;
  std::optional<Requirement> requirement;
  std::vector<std::string> hints;
  std::vector<Question> questions;
  std::string track;                             // Its heading in the list; none for the queens.
  std::map<std::string, std::string> hints_for;  // By the id of a mistake or of a check.
  std::vector<std::string> follow_ups;           // The katas that an interviewer may set next.

  std::filesystem::path lesson() const { return folder / "README.md"; }
  std::filesystem::path stub() const { return folder / "stub.cpp"; }
  std::filesystem::path solution() const { return folder / "solution.cpp"; }

  // Throws UsageError in a handout, which withholds it.
  std::filesystem::path reference() const;
};

// Reads FOLDER/kata.toml. Throws UsageError, naming the file and the fault, if it is wrong.
Kata load_kata(const std::filesystem::path& folder);

}  // namespace kata
