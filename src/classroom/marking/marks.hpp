// From a student's files and their reports to a mark. No score means that a person must decide, or
// that the grader failed: a blank is never turned into a 0.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/by_hand.hpp"
#include "marking/overrides.hpp"
#include "marking/rubric.hpp"
#include "report/report.hpp"
#include "submissions/choice.hpp"

namespace kata {

// A file's text, which outlasts the download that it came in.
struct FileText {
  std::string label;
  std::string origin;  // As File has it. The members of a group have the same.
  std::optional<std::string> text;
};

// One student's answer to one kata.
struct Answer {
  const AssignedKata* assigned = nullptr;
  Choice choice;
  std::optional<Report> report;  // Once a chosen file is checked.
  std::optional<double> score;
  bool overridden = false;
  bool is_settled = false;  // By an override of this score, or of the total.
  int days_late = 0;
  bool is_extended = false;             // The student's own deadline spared them some.
  double late_penalty = 0;              // Already taken from the score.
  std::vector<std::string> arithmetic;  // From the report's score to this one.
  std::vector<FileText> texts;          // Of the choice's files.

  // All of those as one file, the solution first.
  std::string code() const;
};

struct Mark {
  Student student;
  std::vector<Override> overrides;
  std::vector<Answer> answers;  // In the rubric's order.
  Files passed_over;            // They define an entry point, but answer no kata.
  ByHand by_hand;
  std::optional<double> score;
  bool overridden = false;
  bool awaits_points = false;  // From a person, and so has no score.
  int slip_days_used = 0;
  std::optional<int> slip_days_left;    // If the course has any.
  std::vector<std::string> arithmetic;  // From the answers' scores to this one.
  std::vector<std::string> comments;    // For the student.
  std::vector<std::string> looks;       // Why the instructor should look.
  std::string rubric_fingerprint;       // Of the one that it was given by.
  bool is_kept = false;                 // As the last run left it.

  bool has_grader_error() const;
  int days_late() const;  // Of the latest answer.

  // The override for this kata, or else one for the whole submission, that sets `field`.
  template <class Field>
  const Override* deciding(const std::string& kata, Field Override::*field) const {
    const Override* found = nullptr;
    for (const Override& one : overrides) {
      if (one.*field && (one.kata == kata || (one.kata.empty() && found == nullptr))) found = &one;
    }
    return found;
  }
};

// For a mark that was stored or copied. It has an answer for each of the rubric's katas.
void point_into(const Rubric& rubric, Mark& mark);

// Fills in the scores, their arithmetic and the looks, once the reports are there. Compiles
// nothing.
void award(Mark& mark, const Rubric& rubric);

}  // namespace kata
