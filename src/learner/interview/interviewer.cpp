#include "interview/interviewer.hpp"

#include <algorithm>

#include "files/errors.hpp"
#include "quiz/schedule.hpp"

namespace kata {
namespace {

bool teaches(const Kata& kata, const Technique& technique) {
  if (!kata.entry->has_the_approaches || !kata.requirement) return false;
  const Requirement& rule = *kata.requirement;
  if (rule.iterative) return !technique.recursive && technique.search >= Search::scan;
  if (rule.symmetry) return technique.symmetry;
  // Whoever has no backtracking search yet is asked about the first one.
  return rule.least == std::max(technique.search, Search::scan);
}

bool already_meets(const Technique& technique, const Requirement& rule) {
  return technique.search >= rule.least && (technique.symmetry || !rule.symmetry) &&
         (!technique.recursive || !rule.iterative);
}

bool is_an_interview_problem(const Kata& kata) {
  return kata.entry->functions.size() == 1 && !kata.entry->takes_a_solver();
}

// A handout may have only some other.
const Kata& first_problem(const Workspace& workspace) {
  for (const Kata& kata : workspace.katas) {
    if (kata.entry->has_the_approaches) return kata;
  }
  const auto any = std::ranges::find_if(workspace.katas, is_an_interview_problem);
  if (any != workspace.katas.end()) return *any;
  throw UsageError("this workspace has no kata that would make an interview problem");
}

// The four approaches are one problem, and the first of them has its questions and follow-ups.
const Kata* problem_behind(const Kata& kata, const Workspace& workspace) {
  return kata.entry->has_the_approaches ? &first_problem(workspace) : &kata;
}

}  // namespace

const Kata& problem_that_is_due(const Course& course) {
  const Kata* due = &first_problem(course.workspace());
  for (const Kata& kata : course.workspace().katas) {
    const bool opens_one =
        std::ranges::count(kata.questions, Question::Step::clarify, &Question::step) > 0;
    if (opens_one && course.has_passed(kata) &&
        course.record(kata).interview_number < course.record(*due).interview_number)
      due = &kata;
  }
  return *due;
}

void require_an_interview_problem(const Kata& kata) {
  if (!is_an_interview_problem(kata))
    throw UsageError(kata.name + " is no interview problem; choose another kata, or name none");
}

Report without_hints(Report report) {
  report.kata = "interview";
  report.mistake.reset();
  if (report.verdict != Verdict::grader_error) report.notes.clear();
  return report;
}

std::vector<const Kata*> katas_teaching(const Workspace& workspace, const Technique& technique) {
  std::vector<const Kata*> katas;
  for (const Kata& kata : workspace.katas) {
    if (teaches(kata, technique)) katas.push_back(&kata);
  }
  return katas;
}

Interviewer::Interviewer(const Workspace& workspace, const Interview& record, Cards cards)
    : workspace_(workspace),
      record_(record),
      cards_(std::move(cards)),
      random_(record.seed + record.rounds.size()) {}

void Interviewer::draw(std::size_t count, Question::Step step,
                       const std::vector<const Kata*>& katas, std::vector<std::string>& ids) {
  std::vector<Topic> topics;
  for (const Kata* kata : katas) {
    std::ranges::copy_if(topics_of(*kata), std::back_inserter(topics), [&](const Topic& topic) {
      return topic.step() == step && std::ranges::count(record_.asked, topic.id) == 0;
    });
  }
  std::shuffle(topics.begin(), topics.end(), random_);
  topics = in_order_of_need(topics, cards_, today(), true);
  for (std::size_t at = 0; at < std::min(count, topics.size()); ++at) ids.push_back(topics[at].id);
}

std::vector<std::string> Interviewer::before_the_code(const Kata& problem) {
  std::vector<std::string> ids;
  for (const Question::Step step : {Question::Step::clarify, Question::Step::approach})
    draw(1, step, {problem_behind(problem, workspace_)}, ids);
  return ids;
}

std::vector<std::string> Interviewer::after_the_code(const std::vector<const Kata*>& subjects,
                                                     bool has_code) {
  const bool is_first_round = record_.rounds.size() == 1;
  std::vector<std::string> ids;
  if (has_code) draw(1, Question::Step::dry_run, subjects, ids);
  draw(1, Question::Step::cost, subjects, ids);
  if (!has_code) return ids;
  draw(is_first_round ? 2 : 1, Question::Step::cross_question, subjects, ids);
  if (!is_first_round) return ids;
  const Kata& problem = workspace_.kata(record_.rounds.front().kata);
  draw(1, Question::Step::follow_up, {problem_behind(problem, workspace_)}, ids);
  return ids;
}

const Kata* Interviewer::follow_up(const Technique& technique) {
  const Kata* opening = workspace_.find(record_.rounds.front().kata);
  if (opening == nullptr) return nullptr;
  const Kata& solved = workspace_.kata(record_.rounds.back().kata);
  std::vector<const Kata*> choices;
  for (const Kata& kata : workspace_.katas) {
    if (choices.empty() && solved.entry->has_the_approaches && kata.entry == solved.entry &&
        kata.requirement && !already_meets(technique, *kata.requirement))
      choices.push_back(&kata);
  }
  for (const std::string& name : problem_behind(*opening, workspace_)->follow_ups)
    choices.push_back(workspace_.find(name));
  std::erase_if(choices, [&](const Kata* kata) {
    return kata == nullptr || std::ranges::count(record_.rounds, kata->name, &Round::kata) > 0;
  });
  return choices.empty() ? nullptr : choices[random_() % choices.size()];
}

}  // namespace kata
