// What the interviewer says and decides. None of it reads input or writes anything.
#pragma once

#include <random>
#include <string>
#include <vector>

#include "course/course.hpp"
#include "katas/workspace.hpp"
#include "quiz/deck.hpp"
#include "report/report.hpp"

namespace kata {

// The problem that has waited longest: the queens, or another that the learner has passed. For the
// queens it is the first kata that asks for every board, since that accepts the later techniques.
const Kata& problem_that_is_due(const Course& course);

// Throws UsageError for a kata that is no one problem.
void require_an_interview_problem(const Kata& kata);

// The same verdict without the diagnosis, which would be a hint.
Report without_hints(Report report);

// The katas that teach what `technique` does, in order.
std::vector<const Kata*> katas_teaching(const Workspace& workspace, const Technique& technique);

// Draws what to ask, by the ids of its cards. Of equals in need, it takes any.
class Interviewer {
 public:
  Interviewer(const Workspace& workspace, const Interview& record, Cards cards);

  // Clarifying the problem, and stating the approach.
  std::vector<std::string> before_the_code(const Kata& problem);

  // A step of a dry run, the time and space, cross-questions, and a follow-up to talk through.
  // `subjects` are the katas that teach what the code does. Without code, only the time and space.
  std::vector<std::string> after_the_code(const std::vector<const Kata*>& subjects, bool has_code);

  // What to set after a pass: the next approach, or one of the opening problem's follow-ups.
  const Kata* follow_up(const Technique& technique);

 private:
  void draw(std::size_t count, Question::Step step, const std::vector<const Kata*>& katas,
            std::vector<std::string>& ids);

  const Workspace& workspace_;
  const Interview& record_;
  Cards cards_;
  std::mt19937 random_;
};

}  // namespace kata
