// Which of a student's files answers a kata. Where that takes a guess there is no choice, only a
// cause; where it takes a judgement, the choice says so.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalog/kata.hpp"
#include "submissions/download.hpp"

namespace kata {

struct Choice {
  enum class Outcome { chosen, missing, undecided };

  Outcome outcome = Outcome::missing;
  Files files;        // The solution, then what it includes; if undecided, any rivals.
  std::string cause;  // Why nothing is chosen, or what deserves a look. The student may read it.
};

class Chooser {
 public:
  // `known` is every kata, since a file named for another is not an answer to ours.
  Chooser(std::vector<Kata> known, std::vector<Kata> assigned)
      : known_(std::move(known)), assigned_(std::move(assigned)) {}

  Choice choose(const Student& student, const Kata& kata) const;

 private:
  std::vector<Kata> known_;
  std::vector<Kata> assigned_;
};

// The student's file of that path or name, if there is just one, with what it includes.
std::optional<Choice> choice_of_file(const Student& student, const std::string& path);

// For want of a rubric: the katas that half of the class names in its paths, or else the first
// kata with the entry point that most students define.
std::vector<Kata> katas_handed_in(const std::vector<Student>& students,
                                  const std::vector<Kata>& known);

}  // namespace kata
