// by_hand.csv: the points that a person gives, and their comments. It is a sheet, since every
// student has a row, and it is read however a spreadsheet last saved it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "marking/rubric.hpp"
#include "submissions/download.hpp"

namespace kata {

struct ByHand {
  std::map<std::string, double> points;  // By HandPart::name. An empty cell has no entry.
  std::string comment;

  std::optional<double> points_for(const HandPart& part) const {
    const auto given = points.find(part.name);
    return given == points.end() ? std::nullopt : std::optional(given->second);
  }
  bool operator==(const ByHand&) const = default;
};

// A row for each student, with nothing filled in.
std::string blank_hand_sheet(const std::vector<HandPart>& parts,
                             const std::vector<Student>& students);

// By Student::id. Throws a UsageError that names the student and the cell of any fault.
std::map<std::string, ByHand> read_hand_sheet(const fs::path& file,
                                              const std::vector<HandPart>& parts,
                                              const std::vector<Student>& students);

}  // namespace kata
